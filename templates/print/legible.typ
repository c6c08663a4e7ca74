// How large a drawing must be for its labels to be read.

#import "large.typ": large-size

/// The size of a drawing's smallest label, in pixels. Anything under 10 is a detail that is also shown in another way.
#let smallest-label(svg) = (10, 11, 12).find(size => size == 12 or "font-size=\"" + str(size) + "\"" in svg)

/// A `drawings` node whose labels are at least `size`. Each item gains `unit`, the printed size of its pixel,
/// which it gives up only if it would not fit the page.
#let with-labels(node, size) = node + (items: node.items.map(item => {
  if size >= large-size { item = item.at("narrow", default: item) }
  item + (unit: size / smallest-label(item.svg))
}))

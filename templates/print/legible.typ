// How large a drawing must be for its labels to be read.

#import "large.typ": large-size

/// A `drawings` node whose labels are at least `size`. Each item gains `unit`, the printed size of its pixel,
/// which it gives up only if it would not fit the page.
#let with-labels(node, size) = {
  let items = ()
  for item in node.items {
    if size >= large-size { item = item.at("narrow", default: item) }
    // Anything under 10 pixels is a detail that is also shown in another way.
    let smallest-label = if "font-size=\"10\"" in item.svg { 10 } else if "font-size=\"11\"" in item.svg { 11 } else { 12 }
    items.push(item + (unit: size / smallest-label))
  }
  node + (items: items)
}

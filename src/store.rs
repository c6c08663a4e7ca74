//! What earlier builds made, by a hash of what each artefact was made from.
//!
//! Nothing is ever invalidated: changed inputs give another key, and what a build no longer asks for is swept away. A
//! file that is damaged or comes from another oddrow is ignored.

use std::any::{Any, type_name};
use std::collections::{HashMap, HashSet};
use std::fs;
use std::hash::Hash;
use std::io::Write;
use std::marker::PhantomData;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::Xxh3;

use crate::files::{make_ignored_folder, stamp};

pub(crate) fn fingerprint(value: &impl Hash) -> u128 {
    let mut hasher = Xxh3::new();
    value.hash(&mut hasher);
    hasher.digest128()
}

/// Names a `T` by all that it is made from.
pub(crate) struct Key<T>(u128, PhantomData<fn() -> T>);

impl<T> Key<T> {
    pub(crate) fn of(inputs: &impl Hash) -> Self {
        Self(fingerprint(&(type_name::<T>(), inputs)), PhantomData)
    }
}

/// Something that can be kept from one run of oddrow to the next.
pub(crate) trait Artefact: Serialize + DeserializeOwned + Send + Sync + 'static {
    /// If not, it depends on more than its key says, and is kept only in memory.
    fn is_lasting(&self) -> bool {
        true
    }
}

type Shared = Arc<dyn Any + Send + Sync>;
/// Gives `None` for what is not to be kept on the disk.
type Encode = fn(&Shared) -> Option<Vec<u8>>;

#[derive(Default)]
struct Slot {
    /// `None` until what was read from the disk is asked for.
    value: Option<Shared>,
    /// As it was read from the disk.
    bytes: Option<Arc<[u8]>>,
    encode: Option<Encode>,
    /// The keys of what it was made with, which are kept for as long as it is.
    parts: Vec<u128>,
}

#[derive(Default)]
struct Contents {
    slots: HashMap<u128, Slot>,
    has_changed: bool,
}

/// A handle on the store, which notes what is used through it and through its clones.
#[derive(Clone, Default)]
pub(crate) struct Store {
    contents: Arc<Mutex<Contents>>,
    used: Arc<Mutex<Vec<u128>>>,
}

impl Store {
    /// A handle for making one artefact out of others.
    pub(crate) fn for_parts(&self) -> Self {
        Self { contents: Arc::clone(&self.contents), used: Arc::default() }
    }

    pub(crate) fn get<T: Artefact>(&self, key: &Key<T>) -> Option<Arc<T>> {
        if let Some(value) = self.get_in_memory(key) {
            return Some(value);
        }
        let bytes = lock(&self.contents).slots.get(&key.0)?.bytes.clone()?;
        let value = Arc::new(postcard::from_bytes::<T>(&bytes).ok()?);
        lock(&self.contents).slots.get_mut(&key.0)?.value = Some(value.clone());
        lock(&self.used).push(key.0);
        Some(value)
    }

    fn get_in_memory<T: Send + Sync + 'static>(&self, key: &Key<T>) -> Option<Arc<T>> {
        let value = lock(&self.contents).slots.get(&key.0)?.value.clone()?.downcast().ok()?;
        lock(&self.used).push(key.0);
        Some(value)
    }

    pub(crate) fn put<T: Artefact>(&self, key: &Key<T>, value: T) -> Arc<T> {
        self.put_with_parts(key, value, &self.for_parts())
    }

    /// `parts` is the handle that it was made with.
    pub(crate) fn put_with_parts<T: Artefact>(&self, key: &Key<T>, value: T, parts: &Self) -> Arc<T> {
        let encode =
            |value: &Shared| postcard::to_allocvec(value.downcast_ref::<T>().filter(|own| own.is_lasting())?).ok();
        let value = Arc::new(value);
        let parts = lock(&parts.used).clone();
        self.insert(key.0, Slot { value: Some(value.clone()), bytes: None, encode: Some(encode), parts });
        value
    }

    pub(crate) fn get_or_make<T: Artefact>(&self, inputs: &impl Hash, make: impl FnOnce() -> T) -> Arc<T> {
        let key = Key::of(inputs);
        self.get(&key).unwrap_or_else(|| self.put(&key, make()))
    }

    /// For what is quicker to make than to read from the disk, and so helps only `serve`.
    pub(crate) fn memoise<T: Send + Sync + 'static>(&self, inputs: &impl Hash, make: impl FnOnce() -> T) -> Arc<T> {
        let key = Key::of(inputs);
        self.get_in_memory(&key).unwrap_or_else(|| {
            let value = Arc::new(make());
            self.insert(key.0, Slot { value: Some(value.clone()), ..Slot::default() });
            value
        })
    }

    fn insert(&self, key: u128, slot: Slot) {
        lock(&self.used).push(key);
        let mut contents = lock(&self.contents);
        contents.has_changed |= slot.encode.is_some();
        contents.slots.insert(key, slot);
    }

    /// Drops all that has not been used since the last sweep, unless it is a part of something that has.
    pub(crate) fn sweep(&self) {
        let mut waiting = std::mem::take(&mut *lock(&self.used));
        let slots = &mut lock(&self.contents).slots;
        let mut live = HashSet::new();
        while let Some(key) = waiting.pop() {
            if live.insert(key) {
                waiting.extend(slots.get(&key).iter().flat_map(|slot| &slot.parts));
            }
        }
        slots.retain(|key, _| live.contains(key));
    }

    pub(crate) fn load(file: &Path) -> Self {
        let bytes = fs::read(file).unwrap_or_default();
        let checked = bytes.split_first_chunk().filter(|(stored, body)| **stored == checksum(body));
        let mut rest = checked.map_or(&[][..], |(_, body)| body);
        let mut slots = HashMap::new();
        while let Ok(((key, parts, bytes), after)) = postcard::take_from_bytes::<(u128, Vec<u128>, &[u8])>(rest) {
            slots.insert(key, Slot { bytes: Some(bytes.into()), parts, ..Slot::default() });
            rest = after;
        }
        Self { contents: Arc::new(Contents { slots, has_changed: false }.into()), used: Arc::default() }
    }

    /// A site that cannot be written to is simply built without one.
    pub(crate) fn save(&self, file: &Path) {
        let mut contents = lock(&self.contents);
        if std::mem::take(&mut contents.has_changed) {
            let _ = write(&contents.slots, file);
        }
    }
}

fn write(slots: &HashMap<u128, Slot>, path: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let mut body = Vec::new();
    for (key, slot) in slots {
        let encoded = slot.encode.zip(slot.value.as_ref()).and_then(|(encode, value)| encode(value));
        if let Some(bytes) = slot.bytes.as_deref().or(encoded.as_deref()) {
            // A length and then the bytes are how postcard writes a slice.
            body = postcard::to_extend(&(key, &slot.parts, bytes.len()), body)?;
            body.extend(bytes);
        }
    }
    let folder = path.parent().ok_or("no folder")?;
    make_ignored_folder(folder)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&checksum(&body))?;
    file.write_all(&body)?;
    // On ext4, renaming over a file waits for the disk; renaming to a free name does not.
    let _ = fs::remove_file(path);
    file.persist(path)?;
    Ok(())
}

/// Covers the program's version, and tells apart two builds of the same version.
fn checksum(body: &[u8]) -> [u8; 16] {
    let program = std::env::current_exe().ok().and_then(|program| stamp(fs::metadata(program)));
    fingerprint(&(env!("CARGO_PKG_VERSION"), program, body)).to_le_bytes()
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

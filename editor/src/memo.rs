//! A value that is worked out at once from a key, and again only when that changes.

pub struct Memo<K, T>(Option<(K, T)>);

impl<K, T> Default for Memo<K, T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<K: PartialEq, T> Memo<K, T> {
    pub fn get(&mut self, key: K, work: impl FnOnce(&K) -> T) -> &mut T {
        let known = self.0.take().filter(|(known, _)| *known == key);
        let value = known.map_or_else(|| work(&key), |(_, value)| value);
        &mut self.0.insert((key, value)).1
    }

    pub fn key(&self) -> Option<&K> {
        self.0.as_ref().map(|(key, _)| key)
    }
}

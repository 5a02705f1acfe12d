//! Undo and redo for any document, as a list of whole versions that share their storage.

mod list;

use std::collections::VecDeque;

/// The most steps that can be undone.
const MOST_STEPS: usize = 1000;

/// Tells versions apart. No two versions of one document have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Revision(u64);

struct Version<T> {
    /// What was done to reach it.
    label: String,
    value: T,
    revision: Revision,
}

/// Edits go into a draft, which becomes one step when committed, however many there were.
pub struct History<T> {
    versions: VecDeque<Version<T>>,
    position: usize,
    draft: Option<Version<T>>,
    /// `None` if no version is in a file.
    saved: Option<Revision>,
    edits: u64,
}

impl<T: Clone + PartialEq> History<T> {
    pub fn new(value: T, is_saved: bool) -> Self {
        let first = Version { label: String::new(), value, revision: Revision(0) };
        Self {
            saved: is_saved.then_some(first.revision),
            versions: [first].into(),
            position: 0,
            draft: None,
            edits: 0,
        }
    }

    fn version(&self) -> &Version<T> {
        self.draft.as_ref().unwrap_or(&self.versions[self.position])
    }

    pub fn current(&self) -> &T {
        &self.version().value
    }

    pub fn revision(&self) -> Revision {
        self.version().revision
    }

    /// The draft to change. A draft under another label is committed first.
    pub fn edit(&mut self, label: String) -> &mut T {
        if self.draft.as_ref().is_some_and(|draft| draft.label != label) {
            self.commit();
        }
        self.edits += 1;
        let revision = Revision(self.edits);
        let draft = self.draft.get_or_insert_with(|| Version {
            label,
            value: self.versions[self.position].value.clone(),
            revision,
        });
        draft.revision = revision;
        &mut draft.value
    }

    /// Makes the draft a step, unless it changes nothing.
    pub fn commit(&mut self) {
        let Some(draft) = self.draft.take().filter(|draft| draft.value != self.versions[self.position].value)
        else {
            return;
        };
        self.versions.truncate(self.position + 1);
        self.versions.push_back(draft);
        if self.versions.len() > MOST_STEPS + 1 {
            self.versions.pop_front();
        }
        self.position = self.versions.len() - 1;
    }

    /// Throws the draft away, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        self.draft.take().is_some()
    }

    pub fn undo(&mut self) {
        self.commit();
        self.position = self.position.saturating_sub(1);
    }

    pub fn redo(&mut self) {
        self.commit();
        self.position = (self.position + 1).min(self.versions.len() - 1);
    }

    /// What led to each version, from the oldest. The first is where the history starts.
    pub fn labels(&self) -> impl ExactSizeIterator<Item = &str> {
        self.versions.iter().map(|version| version.label.as_str())
    }

    /// Which of the [`Self::labels`] is that of the current version.
    pub const fn position(&self) -> usize {
        self.position
    }

    /// Undoes or redoes as many steps as it takes.
    pub fn go_to(&mut self, position: usize) {
        self.commit();
        self.position = position.min(self.versions.len() - 1);
    }

    pub fn undo_label(&self) -> Option<&str> {
        (self.position > 0 || self.draft.is_some()).then(|| self.version().label.as_str())
    }

    pub fn redo_label(&self) -> Option<&str> {
        self.versions.get(self.position + 1).map(|version| version.label.as_str())
    }

    pub fn is_saved(&self) -> bool {
        self.saved == Some(self.revision())
    }

    /// Says that no version is in a file any more.
    pub const fn mark_lost(&mut self) {
        self.saved = None;
    }

    pub fn mark_saved(&mut self) {
        self.commit();
        self.saved = Some(self.revision());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn push(history: &mut History<String>, label: &str, letter: char) {
        history.edit(label.to_owned()).push(letter);
    }

    #[test]
    fn a_drag_is_one_step_and_can_be_cancelled() {
        let mut history = History::new(String::new(), true);
        "abc".chars().for_each(|letter| push(&mut history, "paint", letter));
        history.commit();
        push(&mut history, "erase", 'x');
        assert!(history.cancel());
        assert_eq!((history.current().as_str(), history.undo_label()), ("abc", Some("paint")));
        history.undo();
        assert_eq!(
            (history.current().as_str(), history.undo_label(), history.redo_label()),
            ("", None, Some("paint"))
        );
    }

    #[test]
    fn unsaved_follows_from_the_place_in_the_history() {
        let mut history = History::new(String::new(), true);
        push(&mut history, "paint", 'a');
        assert!(!history.is_saved());
        history.mark_saved();
        history.undo();
        assert!(!history.is_saved());
        history.redo();
        assert!(history.is_saved());
        history.undo();
        push(&mut history, "paint", 'b');
        history.commit();
        assert!(!history.is_saved() && history.redo_label().is_none());
    }

    #[test]
    fn an_edit_that_changes_nothing_is_no_step_and_keeps_what_can_be_redone() {
        let mut history = History::new(String::new(), true);
        push(&mut history, "paint", 'a');
        history.undo();
        history.edit("paint".to_owned());
        history.commit();
        assert!(history.is_saved() && history.undo_label().is_none() && history.redo_label().is_some());
    }

    #[test]
    fn the_oldest_steps_give_way() {
        let mut history = History::new(0, true);
        for _ in 0..MOST_STEPS + 5 {
            *history.edit("count".to_owned()) += 1;
            history.commit();
        }
        (0..2 * MOST_STEPS).for_each(|_| history.undo());
        assert_eq!((*history.current(), history.is_saved()), (5, false));
    }
}

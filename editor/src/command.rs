//! The editor's commands. This one list feeds the menus, the toolbar, the shortcuts and the palette.

use barchan::{t, text, ui::widgets};
use egui::{Context, Event, Key, KeyboardShortcut, Modifiers};

use crate::{
    history::History,
    map::{Page, Symmetry, Tool},
    studio::Desk,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    Import,
    Save,
    SaveAs,
    Export,
    NewProject,
    OpenProject,
    Visit(Desk),
    ImportContent,
    ExportGif,
    ExportBundle,
    Rename,
    Duplicate,
    Preferences,
    Close,
    Quit,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Delete,
    SelectAll,
    SelectAlike,
    SelectNothing,
    FlipX,
    FlipY,
    Turn,
    TurnBack,
    Use(Tool),
    WiderBrush,
    NarrowerBrush,
    AddSeat,
    Resize,
    Crop,
    Mirror(Symmetry),
    Repeat,
    Play,
    FitMap,
    ZoomIn,
    ZoomOut,
    ToggleGrid,
    ToggleMinimap,
    NextSlice,
    PreviousSlice,
    Show(Page),
    NextTab,
    PreviousTab,
    Palette,
}

/// A menu's name, and its commands in groups.
pub type Menu = (String, Vec<Vec<Command>>);

impl Command {
    pub fn menus() -> [Menu; 6] {
        use Command::*;
        let tools = Tool::KEYED.iter().map(|&(tool, ..)| Use(tool)).collect();
        let file =
            vec![vec![New, Open, Import], vec![Save, SaveAs, Export], vec![Preferences], vec![Close, Quit]];
        let edit = vec![
            vec![Undo, Redo],
            vec![Cut, Copy, Paste, Delete],
            vec![SelectAll, SelectAlike, SelectNothing],
            vec![FlipX, FlipY, Turn, TurnBack],
        ];
        let view = vec![
            vec![FitMap, ZoomIn, ZoomOut, ToggleGrid, ToggleMinimap],
            vec![NextSlice, PreviousSlice],
            Page::ALL.iter().copied().map(Show).collect(),
            vec![NextTab, PreviousTab, Palette],
        ];
        let design = vec![vec![AddSeat, Resize, Crop], Symmetry::ALL.map(Mirror).into(), vec![Repeat]];
        let project = vec![
            vec![NewProject, OpenProject],
            Desk::ALL.map(Visit).into(),
            vec![Duplicate, Rename],
            vec![ImportContent, ExportGif, ExportBundle],
        ];
        [
            (t!("menu-file"), file),
            (t!("menu-edit"), edit),
            (t!("menu-view"), view),
            (t!("menu-tools"), vec![tools, vec![WiderBrush, NarrowerBrush]]),
            (t!("menu-design"), design),
            (t!("menu-project"), project),
        ]
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Self::menus().into_iter().flat_map(|(_, groups)| groups).flatten().chain([Self::Play])
    }

    pub fn label(self) -> String {
        match self {
            Self::New => t!("command-new"),
            Self::Open => t!("command-open"),
            Self::Import => t!("command-import"),
            Self::Save => t!("command-save"),
            Self::SaveAs => t!("command-save-as"),
            Self::Export => t!("command-export"),
            Self::NewProject => t!("command-new-project"),
            Self::OpenProject => t!("command-open-project"),
            Self::Visit(desk) => text::name_of("command-visit", desk.name()),
            Self::ImportContent => t!("command-import-content"),
            Self::ExportGif => t!("command-export-gif"),
            Self::ExportBundle => t!("command-export-bundle"),
            Self::Rename => t!("command-rename"),
            Self::Duplicate => t!("command-duplicate"),
            Self::Preferences => t!("command-preferences"),
            Self::Close => t!("command-close"),
            Self::Quit => t!("quit"),
            Self::Undo => t!("command-undo"),
            Self::Redo => t!("command-redo"),
            Self::Cut => t!("command-cut"),
            Self::Copy => t!("command-copy"),
            Self::Paste => t!("command-paste"),
            Self::Delete => t!("command-delete"),
            Self::SelectAll => t!("command-select-all"),
            Self::SelectAlike => t!("command-select-alike"),
            Self::SelectNothing => t!("command-select-nothing"),
            Self::FlipX => t!("command-flip-x"),
            Self::FlipY => t!("command-flip-y"),
            Self::Turn => t!("command-turn"),
            Self::TurnBack => t!("command-turn-back"),
            Self::Use(tool) => tool.words().0,
            Self::WiderBrush => t!("command-wider"),
            Self::NarrowerBrush => t!("command-narrower"),
            Self::AddSeat => t!("add-seat"),
            Self::Resize => t!("command-resize"),
            Self::Crop => t!("command-crop"),
            Self::Mirror(Symmetry::Off) => t!("symmetry-off"),
            Self::Mirror(Symmetry::LeftRight) => t!("symmetry-left-right"),
            Self::Mirror(Symmetry::TopBottom) => t!("symmetry-top-bottom"),
            Self::Mirror(Symmetry::BothMirrors) => t!("symmetry-both-mirrors"),
            Self::Mirror(Symmetry::HalfTurn) => t!("symmetry-half-turn"),
            Self::Mirror(Symmetry::QuarterTurns) => t!("symmetry-quarter-turns"),
            Self::Repeat => t!("command-repeat"),
            Self::Play => t!("command-play"),
            Self::FitMap => t!("command-fit"),
            Self::ZoomIn => t!("command-zoom-in"),
            Self::ZoomOut => t!("command-zoom-out"),
            Self::ToggleGrid => t!("command-grid"),
            Self::ToggleMinimap => t!("command-minimap"),
            Self::NextSlice => t!("command-next-slice"),
            Self::PreviousSlice => t!("command-previous-slice"),
            Self::Show(page) => t!("command-show-page", page = page.label()),
            Self::NextTab => t!("command-next-tab"),
            Self::PreviousTab => t!("command-previous-tab"),
            Self::Palette => t!("command-find"),
        }
    }

    /// Its label, with what it would undo or redo.
    pub fn describe<T: Clone + PartialEq>(self, history: &History<T>) -> String {
        match (self, history.undo_label(), history.redo_label()) {
            (Self::Undo, Some(step), _) => t!("undo-step", step = step),
            (Self::Redo, _, Some(step)) => t!("redo-step", step = step),
            _ => self.label(),
        }
    }

    pub fn shortcut(self) -> Option<KeyboardShortcut> {
        let (plain, shift, command) = (Modifiers::NONE, Modifiers::SHIFT, Modifiers::COMMAND);
        let (modifiers, key) = match self {
            Self::New => (command, Key::N),
            Self::Open => (command, Key::O),
            Self::Import => (command, Key::I),
            Self::Save => (command, Key::S),
            Self::SaveAs => (command | shift, Key::S),
            Self::Export => (command, Key::E),
            Self::Visit(desk) => (command, [Key::Num1, Key::Num2, Key::Num3, Key::Num4][desk as usize]),
            Self::Rename => (plain, Key::F2),
            Self::Duplicate => (command, Key::D),
            Self::Preferences => (command, Key::Comma),
            Self::Close => (command, Key::W),
            Self::Quit => (command, Key::Q),
            Self::Undo => (command, Key::Z),
            Self::Redo => (command | shift, Key::Z),
            Self::Cut => (command, Key::X),
            Self::Copy => (command, Key::C),
            Self::Paste => (command, Key::V),
            Self::Delete => (plain, Key::Delete),
            Self::SelectAll => (command, Key::A),
            Self::SelectNothing => (command | shift, Key::A),
            Self::FlipX => (plain, Key::X),
            Self::FlipY => (plain, Key::Y),
            Self::Turn => (plain, Key::Z),
            Self::TurnBack => (shift, Key::Z),
            Self::Use(tool) => (plain, Tool::KEYED.iter().find(|keyed| keyed.0 == tool)?.1),
            Self::WiderBrush => (plain, Key::CloseBracket),
            Self::NarrowerBrush => (plain, Key::OpenBracket),
            Self::Repeat => (command, Key::M),
            Self::Play => (plain, Key::F5),
            Self::FitMap => (plain, Key::Home),
            Self::ZoomIn => (plain, Key::Plus),
            Self::ZoomOut => (plain, Key::Minus),
            Self::ToggleGrid => (command, Key::G),
            Self::NextSlice => (plain, Key::PageUp),
            Self::PreviousSlice => (plain, Key::PageDown),
            Self::NextTab => (Modifiers::CTRL, Key::Tab),
            Self::PreviousTab => (Modifiers::CTRL | shift, Key::Tab),
            Self::Palette => (command | shift, Key::P),
            _ => return None,
        };
        Some(KeyboardShortcut::new(modifiers, key))
    }

    /// Its shortcut as people write it, or nothing.
    pub fn keys(self, ctx: &Context) -> String {
        match self.shortcut() {
            Some(keys) if keys.modifiers.is_none() => keys.logical_key.symbol_or_name().to_owned(),
            keys => keys.map(|keys| ctx.format_shortcut(&keys)).unwrap_or_default(),
        }
    }

    /// Whether its keys mean nothing to a text field.
    const fn works_while_typing(self) -> bool {
        use Command::*;
        matches!(self, New | Open | Import | Save | SaveAs | Export | Close | Quit | Play)
            || matches!(self, ToggleGrid | NextTab | PreviousTab | Palette | Visit(_))
    }

    fn of_keys(key: Key, held: Modifiers) -> Option<Self> {
        let spares = [
            (Self::Redo, KeyboardShortcut::new(Modifiers::COMMAND, Key::Y)),
            (Self::Delete, KeyboardShortcut::new(Modifiers::NONE, Key::Backspace)),
            (Self::ZoomIn, KeyboardShortcut::new(Modifiers::NONE, Key::Equals)),
        ];
        let all = Self::all().filter_map(|command| Some((command, command.shortcut()?))).chain(spares);
        // A shortcut without Shift matches with it too, as some keyboards need, and so has to give way.
        all.filter(|(_, keys)| keys.logical_key == key && held.matches_logically(keys.modifiers))
            .max_by_key(|(_, keys)| keys.modifiers.shift)
            .map(|(command, _)| command)
    }

    /// The commands whose keys went down, in order. Their events are used up.
    pub fn pressed(ctx: &Context) -> Vec<Self> {
        let (is_typing, mut commands) = (widgets::is_typing(ctx), Vec::new());
        let events = ctx.input_mut(|input| std::mem::take(&mut input.events));
        let is_left = |event: &Event| {
            let command = match *event {
                Event::Key { key, modifiers, pressed: true, .. } => Self::of_keys(key, modifiers),
                Event::Cut => Some(Self::Cut),
                Event::Copy => Some(Self::Copy),
                _ => None,
            };
            command.filter(|it| !is_typing || it.works_while_typing()).map(|it| commands.push(it)).is_none()
        };
        let left = events.into_iter().filter(is_left).collect();
        ctx.input_mut(|input| input.events = left);
        commands
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_shortcut_leads_to_its_own_command() {
        for (command, keys) in Command::all().filter_map(|command| Some((command, command.shortcut()?))) {
            assert_eq!(Command::of_keys(keys.logical_key, keys.modifiers), Some(command));
        }
    }
}

//! The bar of tools, with the settings of the one in hand and the map's symmetry.

use barchan::{t, ui::theme};
use egui::{Align, DragValue, Layout, RichText, Slider, Ui};

use crate::{
    command::Command,
    icons::Icon,
    map::{
        Symmetry, Tool, Workspace,
        edits::{Brush, Tip},
        tools::{Erased, Figure, Material},
    },
};

const SYMMETRIES: [(Symmetry, Icon); 6] = [
    (Symmetry::Off, Icon::NONE),
    (Symmetry::LeftRight, Icon::LEFT_RIGHT),
    (Symmetry::TopBottom, Icon::TOP_BOTTOM),
    (Symmetry::BothMirrors, Icon::BOTH_MIRRORS),
    (Symmetry::HalfTurn, Icon::HALF_TURN),
    (Symmetry::QuarterTurns, Icon::QUARTER_TURNS),
];
/// In a narrower window there is room only for the tools, their settings and the symmetries.
const LEAST_WIDTH_FOR_EXTRAS: f32 = 1180.0;
const ROOM_FOR_CAPTION: f32 = 84.0;

fn choice<T: PartialEq, const N: usize>(ui: &mut Ui, value: &mut T, options: [(T, Icon, String); N]) {
    for (option, icon, name) in options {
        if icon.button(ui, &name, *value == option).on_hover_text(&name).clicked() {
            *value = option;
        }
    }
    ui.add_space(theme::GAP);
}

impl Workspace {
    pub(in crate::map) fn toolbar(&mut self, ui: &mut Ui) {
        let is_wide = ui.available_width() >= LEAST_WIDTH_FOR_EXTRAS;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            Tool::KEYED.iter().for_each(|&(tool, _, icon)| self.command_button(ui, Command::Use(tool), icon));
            ui.add(egui::Separator::default().spacing(14.0));
            self.tool_settings(ui);
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if is_wide {
                    let extras = [
                        (Command::Redo, Icon::REDO),
                        (Command::Undo, Icon::UNDO),
                        (Command::ToggleGrid, Icon::GRID),
                    ];
                    extras.into_iter().for_each(|(command, icon)| self.command_button(ui, command, icon));
                    ui.add(egui::Separator::default().spacing(14.0));
                }
                SYMMETRIES
                    .into_iter()
                    .rev()
                    .for_each(|(it, icon)| self.command_button(ui, Command::Mirror(it), icon));
                if is_wide && ui.available_width() >= ROOM_FOR_CAPTION {
                    ui.add_space(4.0);
                    ui.label(t!("symmetry"));
                }
            });
        });
    }

    fn command_button(&mut self, ui: &mut Ui, command: Command, icon: Icon) {
        let explain = |ui: &mut Ui| {
            ui.horizontal(|ui| {
                ui.label(RichText::new(command.describe(&self.document.history)).color(theme::SPICE));
                ui.weak(command.keys(ui.ctx()));
            });
            match command {
                Command::Use(tool) => _ = ui.label(tool.words().1),
                Command::Mirror(_) if !self.can_run(command) => _ = ui.label(t!("symmetry-needs-square")),
                Command::Mirror(symmetry) if symmetry != Symmetry::Off => _ = ui.label(t!("symmetry.about")),
                _ => {}
            }
        };
        let button = |ui: &mut Ui| icon.button(ui, &command.label(), self.is_on(command));
        let response = ui.add_enabled(self.can_run(command), button);
        if response.on_hover_ui(explain).on_disabled_hover_ui(explain).clicked() {
            self.asked.push(command);
        }
    }

    fn tool_settings(&mut self, ui: &mut Ui) {
        match self.tools.tool {
            Tool::Brush if self.tools.held.is_some() => self.stamp_settings(ui),
            Tool::Brush => self.brush_settings(ui, true),
            Tool::Shape => {
                let figures = [
                    (Figure::Rectangle, Icon::RECTANGLE, t!("shape-rectangle")),
                    (Figure::Ellipse, Icon::ELLIPSE, t!("shape-ellipse")),
                    (Figure::Line, Icon::LINE, t!("shape-line")),
                ];
                choice(ui, &mut self.tools.figure, figures);
                if self.tools.figure != Figure::Line {
                    ui.checkbox(&mut self.tools.is_hollow, t!("shape-hollow"));
                    ui.add_space(theme::GAP);
                }
                let has_width = self.tools.is_hollow || self.tools.figure == Figure::Line;
                if has_width && self.tools.puts_down() == Some(Material::Terrain) {
                    self.brush_settings(ui, false);
                }
            }
            Tool::Scatter => {
                self.brush_settings(ui, true);
                ui.label(t!("density"));
                let density = DragValue::new(&mut self.tools.density_percent).range(1..=100).suffix("%");
                ui.add(density).accessible_name(t!("density"));
            }
            Tool::Erase => {
                self.brush_settings(ui, true);
                ui.spacing_mut().button_padding.x = 5.0;
                let options = [
                    (Erased::Objects, t!("erase-objects")),
                    (Erased::Terrain, t!("erase-terrain")),
                    (Erased::Both, t!("erase-both")),
                ];
                options
                    .into_iter()
                    .for_each(|(it, name)| _ = ui.selectable_value(&mut self.tools.erased, it, name));
            }
            Tool::Place if self.tools.kind.is_mobile => self.command_button(ui, Command::Turn, Icon::TURN),
            Tool::Select | Tool::Marquee | Tool::Wand => {
                let last = if self.tools.tool == Tool::Select { Command::SelectAlike } else { Command::Crop };
                for command in [Command::Cut, Command::Copy, Command::Paste, Command::Delete, last] {
                    if ui.add_enabled(self.can_run(command), egui::Button::new(command.label())).clicked() {
                        self.asked.push(command);
                    }
                }
            }
            _ => {}
        }
    }

    fn brush_settings(&mut self, ui: &mut Ui, has_tip: bool) {
        if has_tip {
            let tips =
                [(Tip::Round, Icon::DISC, t!("tip-round")), (Tip::Square, Icon::BLOCK, t!("tip-square"))];
            choice(ui, &mut self.tools.brush.tip, tips);
        }
        ui.label(t!("width"));
        ui.add_space(4.0);
        ui.spacing_mut().slider_width = 80.0;
        let slider = Slider::new(&mut self.tools.brush.width, 1..=Brush::WIDEST).logarithmic(true);
        ui.add(slider).accessible_name(t!("brush-width"));
        ui.add_space(theme::GAP);
    }

    fn stamp_settings(&mut self, ui: &mut Ui) {
        let buttons = [
            (Command::FlipX, Icon::LEFT_RIGHT),
            (Command::FlipY, Icon::TOP_BOTTOM),
            (Command::Turn, Icon::TURN),
        ];
        buttons.into_iter().for_each(|(command, icon)| self.command_button(ui, command, icon));
        ui.add_space(theme::GAP);
        if let Some(held) = self.tools.held.as_mut().filter(|held| !held.stamp.objects.is_empty()) {
            ui.checkbox(&mut held.changes_owner, t!("stamp-changes-owner"));
            ui.add_space(theme::GAP);
        }
        self.tools.held.take_if(|_| ui.button(t!("stamp-drop")).clicked());
    }
}

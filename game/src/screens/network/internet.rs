//! The fields that say where the Internet tab gets its servers.

use barchan_headless::{net::Address, store::Contacts};
use egui::{Button, TextEdit, Ui};

use crate::{t, ui::widgets};

type Change = Box<dyn FnOnce(&mut Contacts)>;

pub struct Fields {
    favourite: String,
    url: String,
}

impl Fields {
    pub fn of(contacts: &Contacts) -> Self {
        Self { favourite: String::new(), url: contacts.list_url.clone() }
    }

    /// Gives what the player has changed, or why what they typed is no address.
    pub fn show(&mut self, ui: &mut Ui, contacts: &Contacts) -> Option<Result<Change, String>> {
        let entry =
            |ui: &mut Ui, text: &mut String, [name, hint, button]: [String; 3], may_be_empty: bool| {
                let is_usable = may_be_empty || !text.trim().is_empty();
                let field =
                    TextEdit::singleline(text).hint_text(hint).desired_width(ui.available_width() - 130.0);
                let field = ui.add(field.margin(6)).accessible_name(name);
                let is_clicked =
                    ui.add_enabled(is_usable, Button::new(button).min_size([108.0, 28.0].into())).clicked();
                is_clicked || (is_usable && widgets::is_entered(ui, &field))
            };
        let (is_added, is_loaded) = ui.columns_const(|[left, right]| {
            let favourite = [t!("net-favourite-address"), t!("net-favourite-hint"), t!("net-add-favourite")];
            let url = [t!("net-list-url"), t!("net-list-hint"), t!("net-load-list")];
            (
                left.horizontal(|ui| entry(ui, &mut self.favourite, favourite, false)).inner,
                right.horizontal(|ui| entry(ui, &mut self.url, url, !contacts.list_url.is_empty())).inner,
            )
        });
        if is_added {
            return Some(self.favourite.parse().map(|address: Address| -> Change {
                self.favourite.clear();
                Box::new(move |contacts| _ = contacts.favourites.insert(address))
            }));
        }
        let url = self.url.trim().to_owned();
        is_loaded.then(|| -> Result<Change, String> { Ok(Box::new(move |contacts| contacts.list_url = url)) })
    }
}

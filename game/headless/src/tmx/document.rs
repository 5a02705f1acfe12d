//! Writes XML elements, and refuses text that XML cannot hold.

use std::{fmt::Display, io};

use barchan_shared::content::Problem;
use quick_xml::{
    Writer,
    events::{BytesDecl, BytesEnd, BytesStart, BytesText, Event},
};

use super::properties::{Property, is_xml};

pub type Attributes<'a> = &'a [(&'a str, &'a dyn Display)];

pub struct Document {
    writer: Writer<Vec<u8>>,
    /// The first text that could not be written.
    misfit: Option<String>,
}

impl Document {
    pub fn new() -> Self {
        let mut document = Self { writer: Writer::new_with_indent(Vec::new(), ' ', 1), misfit: None };
        document.put(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)));
        document
    }

    fn put(&mut self, event: Event<'_>) {
        let written: io::Result<()> = self.writer.write_event(event);
        written.expect("writing to memory cannot fail");
    }

    fn tag<'a>(&mut self, name: &'a str, attributes: Attributes<'_>) -> BytesStart<'a> {
        let mut tag = BytesStart::new(name);
        for (key, value) in attributes {
            let value = value.to_string();
            if !value.chars().all(|letter| is_xml(letter) || matches!(letter, '\n' | '\t')) {
                self.misfit.get_or_insert_with(|| value.clone());
            }
            tag.push_attribute((*key, value.as_str()));
        }
        tag
    }

    pub fn leaf(&mut self, name: &str, attributes: Attributes<'_>) {
        let tag = self.tag(name, attributes);
        self.put(Event::Empty(tag));
    }

    pub fn element(&mut self, name: &str, attributes: Attributes<'_>, inside: impl FnOnce(&mut Self)) {
        let tag = self.tag(name, attributes);
        self.put(Event::Start(tag));
        inside(self);
        self.put(Event::End(BytesEnd::new(name)));
    }

    pub fn text(&mut self, text: &str) {
        self.put(Event::Text(BytesText::new(text)));
    }

    pub fn properties(&mut self, properties: &[Property]) {
        self.element("properties", &[], |document| {
            for Property { name, sort, value } in properties {
                document.leaf("property", &[("name", name), ("type", sort), ("value", value)]);
            }
        });
    }

    /// An element with nothing inside but any properties.
    pub fn holder(&mut self, name: &str, attributes: Attributes<'_>, properties: &[Property]) {
        if properties.is_empty() {
            self.leaf(name, attributes);
        } else {
            self.element(name, attributes, |document| document.properties(properties));
        }
    }

    pub fn finish(self) -> Result<Vec<u8>, Problem> {
        if let Some(text) = self.misfit {
            let cause = format!("{text:?} has a control character, which XML cannot hold; rename it");
            return Err(Problem::error("bad_name", cause));
        }
        let mut bytes = self.writer.into_inner();
        bytes.push(b'\n');
        Ok(bytes)
    }
}

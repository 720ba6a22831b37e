//! The parts of a Markdown page that can be wrong.

use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

#[derive(Default)]
pub struct Page {
    pub path: PathBuf,
    pub blocks: Vec<CodeBlock>,
    pub links: Vec<String>,
    pub headings: Vec<String>,
}

pub struct CodeBlock {
    pub language: String,
    pub line: usize,
    pub text: String,
}

impl Page {
    pub fn new(path: &Path, markdown: &str) -> Page {
        let (mut page, mut text) = (Page { path: path.into(), ..Page::default() }, String::new());
        for (event, range) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let language = match kind {
                        CodeBlockKind::Fenced(language) if !language.is_empty() => language.to_string(),
                        _ => "text".into(),
                    };
                    let line = markdown[..range.start].matches('\n').count() + 1;
                    page.blocks.push(CodeBlock { language, line, text: String::new() });
                    text.clear();
                }
                Event::Start(Tag::Heading { .. }) => text.clear(),
                Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                    page.links.push(dest_url.to_string())
                }
                Event::Text(more) | Event::Code(more) => text.push_str(&more),
                Event::End(TagEnd::CodeBlock) => page.blocks.last_mut().unwrap().text = text.clone(),
                Event::End(TagEnd::Heading(_)) => page.headings.push(text.clone()),
                _ => {}
            }
        }
        page
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap().display().to_string()
    }
}

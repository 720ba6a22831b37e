use super::page::Page;

/// The relative links of a page that lead to no file, or to no heading in it.
pub fn broken(page: &Page) -> Vec<String> {
    let relative = page.links.iter().filter(|link| !link.contains("://"));
    let broken = relative.filter(|link| !leads_somewhere(page, link));
    broken.map(|link| format!("{}: `{link}` leads nowhere", page.name())).collect()
}

fn leads_somewhere(page: &Page, link: &str) -> bool {
    let path = |file| page.path.parent().unwrap().join(file);
    match link.split_once('#') {
        None => path(link).exists(),
        Some(("", anchor)) => has_heading(page, anchor),
        Some((file, anchor)) => std::fs::read_to_string(path(file))
            .is_ok_and(|markdown| has_heading(&Page::new(&path(file), &markdown), anchor)),
    }
}

fn has_heading(page: &Page, anchor: &str) -> bool {
    page.headings.iter().any(|heading| {
        heading
            .to_lowercase()
            .replace(' ', "-")
            .replace(|c: char| !c.is_alphanumeric() && !"-_".contains(c), "")
            == anchor
    })
}

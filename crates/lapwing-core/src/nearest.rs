/// The name that is most like `wrong`, if there are any names. Letter case counts for nothing.
pub fn nearest<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let wrong = wrong.to_lowercase();
    names.into_iter().min_by_key(|name| {
        let name = name.to_lowercase();
        // Someone who writes `title` for `start.title` has left out a part, not misspelt it.
        (!name.ends_with(&format!(".{wrong}")), strsim::osa_distance(&wrong, &name))
    })
}

/// The end of a message about a name that does not exist: "; did you mean `x`?", or nothing.
pub fn did_you_mean<'a>(wrong: &str, names: impl IntoIterator<Item = &'a str>) -> String {
    nearest(wrong, names).map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

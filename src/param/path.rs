//! Finding, listing and comparing described values by their dotted paths.

use super::{Addressing, Field, Number, Value, fold_key, join, same_key, steps};

impl Value {
    /// The value at a dotted path, such as `storm.front`, `kinds.hurricane.weight` or `targets.0.min`.
    pub fn at(&self, path: &str) -> Option<&Self> {
        steps(path).try_fold(self, Self::child)
    }

    /// What a value at a path looks like, whether or not the items on the way there exist.
    pub fn shape_at(&self, path: &str) -> Option<&Self> {
        steps(path).try_fold(self, |value, key| match value {
            Self::List { blank, .. } => Some(&**blank),
            _ => value.child(key),
        })
    }

    fn child(&self, key: &str) -> Option<&Self> {
        match self {
            Self::List { items, addressing: Addressing::Key, .. } => {
                items.iter().find(|item| same_key(item.text("key"), key))
            }
            Self::List { items, .. } => items.get(key.parse::<usize>().ok()?),
            _ => self.member(key).map(|field| &field.value),
        }
    }

    fn member(&self, key: &str) -> Option<&Field> {
        let mut fields = self.fields().iter();
        let exact = fields.clone().find(|field| field.declared.key == key);
        exact.or_else(|| fields.find(|field| same_key(field.declared.key, key)))
    }

    /// The declared member at a dotted path.
    pub fn field(&self, path: &str) -> Option<&Field> {
        let (parent, key) = path.rsplit_once('.').unwrap_or(("", path));
        self.at(parent)?.member(key)
    }

    /// The number at a dotted path, with its rule. A path may end inside a curve: `channels.rain.1.x`.
    pub fn number(&self, path: &str) -> Option<(f64, Number)> {
        match self.at(path) {
            Some(&(Self::Number(number, rule) | Self::Optional(Some(number), rule))) => Some((number, rule)),
            Some(_) => None,
            None => {
                let (point, axis) = path.rsplit_once('.')?;
                let (curve, index) = point.rsplit_once('.')?;
                let Self::Curve(curve, rule) = self.at(curve)? else { return None };
                let point = curve.points().get(index.parse::<usize>().ok()?)?;
                match axis {
                    "x" => Some((point.x, rule.x)),
                    "y" => Some((point.y, rule.y)),
                    _ => None,
                }
            }
        }
    }

    /// Whether a path names a member, a number within a curve or an item that has leaves of its own.
    pub fn has(&self, path: &str) -> bool {
        let path = &steps(path).map(fold_key).collect::<Vec<_>>().join(".");
        let list = || path.rsplit_once('.').and_then(|(list, _)| self.at(list));
        let is_item = || self.at(path).is_some() && list().is_some_and(|list| !list.is_leaf());
        self.field(path).is_some() || self.number(path).is_some() || is_item()
    }

    /// Whether paths stop here: it is neither a group nor a list whose items have leaves of their own.
    pub fn is_leaf(&self) -> bool {
        !matches!(
            self,
            Self::Group(_) | Self::List { addressing: Addressing::Key | Addressing::Position, .. }
        )
    }

    /// What is one step further along a path: a group's members, or the items of a list that is no leaf.
    /// An item's `key` is its address, and not among its members.
    pub fn children(&self) -> Vec<(String, &Self)> {
        match self {
            Self::List { items, addressing: Addressing::Key, .. } => {
                items.iter().map(|item| (item.text("key").to_owned(), item)).collect()
            }
            Self::List { items, addressing: Addressing::Position, .. } => {
                items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect()
            }
            _ => self.settings().map(|field| (field.declared.key.to_owned(), &field.value)).collect(),
        }
    }

    fn settings(&self) -> impl Iterator<Item = &Field> {
        self.fields().iter().filter(|field| field.declared.key != "key")
    }

    /// Every leaf with its path, in the order of the file.
    pub fn leaves(&self) -> Vec<(String, &Field)> {
        let mut leaves = Vec::new();
        self.collect_leaves("", &mut leaves);
        leaves
    }

    fn collect_leaves<'a>(&'a self, path: &str, leaves: &mut Vec<(String, &'a Field)>) {
        if let Self::List { .. } = self {
            for (key, item) in self.children() {
                item.collect_leaves(&join(path, &key), leaves);
            }
        }
        for field in self.settings() {
            let path = join(path, field.declared.key);
            if field.value.is_leaf() {
                leaves.push((path, field));
            } else {
                field.value.collect_leaves(&path, leaves);
            }
        }
    }

    /// How this differs from `before`: each change's path, then its old and new value. A change is a leaf
    /// that both have, or a list whose items were added, removed or reordered.
    pub fn changes_from<'a>(&'a self, before: &'a Self) -> Vec<(String, &'a Self, &'a Self)> {
        let mut changes = Vec::new();
        self.collect_changes(before, "", &mut changes);
        changes
    }

    fn collect_changes<'a>(
        &'a self,
        before: &'a Self,
        path: &str,
        changes: &mut Vec<(String, &'a Self, &'a Self)>,
    ) {
        if self == before {
            return;
        }
        if self.is_leaf() || (matches!(self, Self::List { .. }) && self.addresses() != before.addresses()) {
            changes.push((path.to_owned(), before, self));
        }
        for (key, child) in self.children() {
            if let Some(was) = before.child(&key) {
                child.collect_changes(was, &join(path, &key), changes);
            }
        }
    }

    /// The keys or positions of its [children](Self::children).
    pub fn addresses(&self) -> Vec<String> {
        self.children().into_iter().map(|(key, _)| key).collect()
    }

    /// A name that stands alone, such as "Front · Bias" or "Hurricane · Eye · Level".
    pub fn full_label(&self, path: &str) -> String {
        self.full_label_by(path, &|_, item| item.item_name().to_owned())
    }

    /// The same, where `name_of` names an item of a keyed list, given the list's key.
    pub fn full_label_by(&self, path: &str, name_of: &dyn Fn(&str, &Self) -> String) -> String {
        // Outside lists the last two steps say enough. Inside one, every step from the item on is needed.
        let mut labels = Vec::<String>::new();
        let mut in_item = false;
        let mut value = self;
        let mut last_key = "";
        for key in steps(path) {
            let Some(child) = value.child(key) else { return path.to_owned() };
            match value {
                Self::List { addressing: Addressing::Whole, .. } => labels.clear(),
                Self::List { addressing, .. } => {
                    let list = labels.pop().unwrap_or_default();
                    labels.truncate(if in_item { labels.len() } else { 0 });
                    labels.push(match (addressing, key.parse::<usize>()) {
                        (Addressing::Position, Ok(index)) => {
                            format!("{} {}", list.trim_end_matches('s'), index + 1)
                        }
                        _ => name_of(last_key, child),
                    });
                    in_item = true;
                }
                _ => labels.extend(value.member(key).map(|field| field.declared.label.to_owned())),
            }
            value = child;
            last_key = key;
        }
        let skipped = if in_item { 0 } else { labels.len().saturating_sub(2) };
        if labels.is_empty() { path.to_owned() } else { labels[skipped..].join(" · ") }
    }
}

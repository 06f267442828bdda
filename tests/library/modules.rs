//! The crate's modules, and the module that defines each name which another mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree};

/// A path as its names, such as `["ui", "plot"]`.
pub type Names = Vec<String>;

/// The paths in one module's code, as they are written. Its tests are left out.
#[derive(Default)]
struct Module {
    /// What each name that it imports stands for.
    imports: BTreeMap<String, Names>,
    mentions: Vec<Names>,
}

/// Every module, by its path from the crate's root.
#[derive(Default)]
pub struct Modules(BTreeMap<Names, Module>);

impl Modules {
    /// Reads a library's folder, but for the programs in it.
    pub fn add_folder(&mut self, folder: &Path) {
        for entry in fs::read_dir(folder).expect("the source is there") {
            let path = entry.expect("readable").path();
            if path.is_dir() && !path.ends_with("bin") {
                self.add_folder(&path);
            } else if path.extension().is_some_and(|extension| extension == "rs") {
                self.add_file(&path, &fs::read_to_string(&path).expect("the source is text"));
            }
        }
    }

    /// Takes in the code of a file such as `src/ui/mod.rs`.
    pub fn add_file(&mut self, file: &Path, code: &str) {
        let stem = file.with_extension("");
        let names = stem.iter().skip(1).map(|name| name.to_string_lossy().into_owned());
        let path = names.filter(|name| name != "mod" && name != "lib").collect();
        let parsed = syn::parse_file(code).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        self.add_items(path, &parsed.items);
    }

    fn add_items(&mut self, path: Names, items: &[Item]) {
        let mut module = Module::default();
        for item in items {
            match item {
                Item::Mod(inner) if is_for_tests(&inner.attrs) => {}
                Item::Mod(syn::ItemMod { ident, content: Some((_, items)), .. }) => {
                    self.add_items([&path[..], &[ident.to_string()]].concat(), items);
                }
                _ => module.visit_item(item),
            }
        }
        self.0.insert(path, module);
    }

    /// Each module, with each other module that defines something which it mentions.
    pub fn dependencies(&self) -> BTreeSet<(Names, Names)> {
        let mut pairs = BTreeSet::new();
        for (from, module) in &self.0 {
            let homes = module.mentions.iter().map(|path| self.home(from.clone(), path));
            pairs.extend(homes.filter(|to| to != from).map(|to| (from.clone(), to)));
        }
        pairs
    }

    /// The module that a path leads to, through any re-exports. One from outside the crate leads nowhere, and
    /// so stays in the module that it is written in.
    fn home(&self, mut module: Names, path: &[String]) -> Names {
        for (index, name) in path.iter().enumerate() {
            let rest = &path[index + 1..];
            let child = [&module[..], &path[index..=index]].concat();
            let import = self.0.get(&module).and_then(|module| module.imports.get(name));
            match (name.as_str(), import) {
                ("crate", _) => module.clear(),
                ("super", _) => _ = module.pop(),
                ("self", _) => {}
                _ if self.0.contains_key(&child) => module = child,
                // A macro is imported by its own name.
                (_, Some(import)) if import[0] != *name => {
                    return self.home(module, &[import, rest].concat());
                }
                _ => break,
            }
        }
        module
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    let mut lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.any(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
}

impl Module {
    fn import(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(step) => return self.import(&with(&step.ident), &step.tree),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.import(prefix, tree)),
            UseTree::Glob(_) => return self.mentions.push(prefix.to_vec()),
            UseTree::Name(leaf) if leaf.ident == "self" => {
                (prefix[prefix.len() - 1].clone(), prefix.to_vec())
            }
            UseTree::Name(leaf) => (leaf.ident.to_string(), with(&leaf.ident)),
            UseTree::Rename(leaf) => (leaf.rename.to_string(), with(&leaf.ident)),
        };
        self.mentions.push(path.clone());
        self.imports.insert(name, path);
    }

    fn mention(&mut self, path: Names) {
        self.mentions.extend((path.len() > 1).then_some(path));
    }

    /// What a macro is given need not be Rust, so any names with `::` between them are taken as a path.
    fn scan(&mut self, tokens: TokenStream) {
        let mut path = Names::new();
        let mut colons = 0;
        for token in tokens {
            match token {
                TokenTree::Punct(mark) if mark.as_char() == ':' => colons += 1,
                token => {
                    if std::mem::take(&mut colons) != 2 {
                        self.mention(std::mem::take(&mut path));
                    }
                    match token {
                        TokenTree::Ident(name) => path.push(name.to_string()),
                        TokenTree::Group(group) => self.scan(group.stream()),
                        _ => {}
                    }
                }
            }
        }
        self.mention(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.import(&[], &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.mention(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.scan(call.tokens.clone());
    }

    /// The path in `pub(in crate::tuning)` says who may use an item, not what the item uses.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

//! Writes `classes.dex`, by <https://source.android.com/docs/core/runtime/dex-format>. Its only code
//! is constructors and the loading of a library. `check-apk` has Android's own verifier read it.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::classes::{Class, Method};

const HEADER_SIZE: usize = 0x70;
const NO_INDEX: usize = 0xffff_ffff;

const PUBLIC: usize = 0x1;
const STATIC: usize = 0x8;
const FINAL: usize = 0x10;
const NATIVE: usize = 0x100;
const CONSTRUCTOR: usize = 0x1_0000;

const SYSTEM: &str = "Ljava/lang/System;";
static NEW: LazyLock<Method> = LazyLock::new(|| procedure("<init>", &[]));
static STATIC_BLOCK: LazyLock<Method> = LazyLock::new(|| procedure("<clinit>", &[]));
static LOAD_LIBRARY: LazyLock<Method> =
    LazyLock::new(|| procedure("loadLibrary", &["Ljava/lang/String;"]));

fn procedure(name: &str, parameters: &[&str]) -> Method {
    let parameters = parameters.iter().map(|&it| it.into()).collect();
    Method { name: name.into(), result: "V".into(), parameters }
}

/// The kinds of section, as the map names them.
#[derive(Clone, Copy)]
enum Kind {
    Header = 0,
    Strings,
    Types,
    Prototypes,
    Methods = 5,
    Classes,
    Map = 0x1000,
    TypeLists,
    ClassData = 0x2000,
    Code,
    StringData,
}

pub fn write(classes: &[Class]) -> Vec<u8> {
    let names = Names::of(classes);
    let Names { strings, types, prototypes, methods, type_lists } = &names;
    let rows = [(strings.len(), 4), (types.len(), 4), (prototypes.len(), 12), (methods.len(), 8)];
    let tables_size: usize = rows.iter().map(|(count, size)| count * size).sum();

    // The data comes last in the file, but the tables need its offsets.
    let mut data = Part::at(HEADER_SIZE + tables_size + classes.len() * 32);
    let bodies = Vec::from_iter(classes.iter().map(|class| bodies(class, &names)));
    let code = data.section(Kind::Code, bodies.iter().flatten(), |data, body| {
        // One register, which a constructor is given as `this`. No handlers and no debugging data.
        let given = usize::from(body.access & STATIC == 0);
        data.halves(&[1, given, 1, 0]).words(&[0, body.code.len()]).halves(&body.code);
    });
    let mut code = code.into_iter();
    let lists = data.section(Kind::TypeLists, type_lists, |data, list| {
        let items: Vec<_> = list.iter().map(|it| names.kind(it)).collect();
        data.words(&[items.len()]).halves(&items).align();
    });
    let list = |list: &[String]| type_lists.binary_search(&list).map_or(0, |index| lists[index]);
    let texts = data.section(Kind::StringData, strings, |data, string| {
        data.numbers(&[string.len()]).bytes.extend(string.bytes().chain([0]));
    });
    let members =
        data.section(Kind::ClassData, classes.iter().zip(bodies), |data, (class, own)| {
            data.numbers(&[0, 0, own.len(), class.methods.len()]);
            own.iter().zip(&mut code).fold(0, |previous, (body, code)| {
                data.numbers(&[body.method - previous, body.access, code]);
                body.method
            });
            let natives: BTreeSet<_> =
                class.methods.iter().map(|method| names.method(&class.name, method)).collect();
            natives.into_iter().fold(0, |previous, index| {
                data.numbers(&[index - previous, PUBLIC | NATIVE, 0]);
                index
            });
        });

    let mut tables = Part::at(HEADER_SIZE);
    tables.section(Kind::Strings, texts, |row, text| _ = row.words(&[text]));
    tables.section(Kind::Types, types, |row, kind| _ = row.words(&[names.string(kind)]));
    tables.section(Kind::Prototypes, prototypes, |row, &(result, parameters)| {
        let short = names.string(&short_form(result, parameters));
        row.words(&[short, names.kind(result), list(parameters)]);
    });
    tables.section(Kind::Methods, methods, |row, (class, method)| {
        let prototype = index(prototypes, &(&*method.result, &method.parameters[..]));
        row.halves(&[names.kind(class), prototype]).words(&[names.string(&method.name)]);
    });
    tables.section(Kind::Classes, classes.iter().zip(members), |row, (class, members)| {
        row.words(&[names.kind(&class.name), PUBLIC | FINAL, names.kind(&class.parent)]);
        row.words(&[list(&class.interfaces), NO_INDEX, 0, members, 0]);
    });
    assemble(&tables, data)
}

struct Body {
    method: usize,
    access: usize,
    /// An even number of units, so that the next body is aligned.
    code: Vec<usize>,
}

/// The class's methods that have code, in the order of their indices.
fn bodies(class: &Class, names: &Names) -> Vec<Body> {
    // Each of the first three works on `v0`.
    const CONST_STRING: usize = 0x001a;
    const INVOKE_DIRECT: usize = 0x1070;
    const INVOKE_STATIC: usize = 0x1071;
    const RETURN_VOID: usize = 0x000e;

    let static_block = class.library.iter().map(|library| {
        let (library, load) = (names.string(library), names.method(SYSTEM, &LOAD_LIBRARY));
        Body {
            method: names.method(&class.name, &STATIC_BLOCK),
            access: STATIC | CONSTRUCTOR,
            code: vec![CONST_STRING, library, INVOKE_STATIC, load, 0, RETURN_VOID],
        }
    });
    let constructor = Body {
        method: names.method(&class.name, &NEW),
        access: PUBLIC | CONSTRUCTOR,
        code: vec![INVOKE_DIRECT, names.method(&class.parent, &NEW), 0, RETURN_VOID],
    };
    static_block.chain([constructor]).collect()
}

/// Adds the map, the header and the two checksums.
fn assemble(tables: &Part, mut data: Part) -> Vec<u8> {
    let map_offset = data.align().offset();
    let (header, map) = ((Kind::Header, 1, 0), (Kind::Map, 1, map_offset));
    let sections = [&[header], &tables.sections[..], &data.sections, &[map]].concat();
    data.words(&[sections.len()]);
    for (kind, count, offset) in sections {
        data.words(&[kind as usize, count, offset]);
    }

    let mut header = Part::at(0);
    header.bytes.extend(b"dex\n035\0".iter().chain(&[0; 24]));
    header.words(&[data.offset(), HEADER_SIZE, 0x1234_5678, 0, 0, map_offset]);
    for &(kind, count, offset) in &tables.sections {
        if matches!(kind, Kind::Methods) {
            // The table of fields would come here.
            header.words(&[0, 0]);
        }
        header.words(&[count, offset]);
    }
    header.words(&[data.bytes.len(), data.start]);

    let mut file = [&header.bytes[..], &tables.bytes, &data.bytes].concat();
    let signature = sha1_smol::Sha1::from(&file[32..]).digest().bytes();
    file[12..32].copy_from_slice(&signature);
    let checksum = adler2::adler32_slice(&file[12..]);
    file[8..12].copy_from_slice(&checksum.to_le_bytes());
    file
}

/// All that the file refers to by index, each in the order that the format demands.
struct Names<'a> {
    strings: Vec<String>,
    types: Vec<&'a str>,
    prototypes: Vec<(&'a str, &'a [String])>,
    methods: Vec<(&'a str, &'a Method)>,
    type_lists: Vec<&'a [String]>,
}

impl<'a> Names<'a> {
    fn of(classes: &'a [Class]) -> Self {
        let methods = sorted(classes.iter().flat_map(|class| {
            let own = class.methods.iter().chain([&*NEW]).map(|it| (&*class.name, it));
            let loading = [(&*class.name, &*STATIC_BLOCK), (SYSTEM, &*LOAD_LIBRARY)];
            let loading = loading.into_iter().filter(|_| class.library.is_some());
            own.chain([(&*class.parent, &*NEW)]).chain(loading)
        }));
        let prototypes = sorted(methods.iter().map(|(_, it)| (&*it.result, &it.parameters[..])));
        let interfaces = classes.iter().map(|class| &class.interfaces[..]);
        let lists = prototypes.iter().map(|(_, parameters)| *parameters).chain(interfaces);
        let type_lists = sorted(lists.filter(|list| !list.is_empty()));
        let listed = type_lists.iter().copied().flatten().map(String::as_str);
        let types =
            sorted(methods.iter().flat_map(|(class, it)| [*class, &it.result]).chain(listed));
        let words = methods.iter().map(|(_, it)| &*it.name).chain(types.iter().copied());
        let short_forms = prototypes.iter().map(|(result, list)| short_form(result, list));
        let libraries = classes.iter().filter_map(|class| class.library.clone());
        let strings = sorted(words.map(String::from).chain(short_forms).chain(libraries));
        Self { strings, types, prototypes, methods, type_lists }
    }

    fn string(&self, string: &str) -> usize {
        index(&self.strings, &string.to_owned())
    }

    fn kind(&self, descriptor: &str) -> usize {
        index(&self.types, &descriptor)
    }

    fn method(&self, class: &str, method: &Method) -> usize {
        index(&self.methods, &(class, method))
    }
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<BTreeSet<_>>().into_iter().collect()
}

fn index<T: Ord>(sorted: &[T], item: &T) -> usize {
    sorted.binary_search(item).expect("every name was gathered")
}

/// A letter for each type, with `L` for any reference.
fn short_form(result: &str, parameters: &[String]) -> String {
    let types = [result].into_iter().chain(parameters.iter().map(String::as_str));
    types.map(|it| if it.len() == 1 { it } else { "L" }).collect()
}

/// A run of the file, and the kind, count and offset of each section in it.
struct Part {
    start: usize,
    bytes: Vec<u8>,
    sections: Vec<(Kind, usize, usize)>,
}

impl Part {
    fn at(start: usize) -> Self {
        Self { start, bytes: Vec::new(), sections: Vec::new() }
    }

    fn offset(&self) -> usize {
        self.start + self.bytes.len()
    }

    /// Returns each item's offset.
    fn section<T>(
        &mut self,
        kind: Kind,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) -> Vec<usize> {
        let mut offsets = Vec::new();
        for item in items {
            offsets.push(self.offset());
            write(self, item);
        }
        self.sections.extend(offsets.first().map(|&first| (kind, offsets.len(), first)));
        offsets
    }

    fn words(&mut self, words: &[usize]) -> &mut Self {
        self.bytes.extend(words.iter().flat_map(|&word| (word as u32).to_le_bytes()));
        self
    }

    fn halves(&mut self, halves: &[usize]) -> &mut Self {
        self.bytes.extend(halves.iter().flat_map(|&half| (half as u16).to_le_bytes()));
        self
    }

    /// As LEB128.
    fn numbers(&mut self, numbers: &[usize]) -> &mut Self {
        for mut number in numbers.iter().copied() {
            while number > 0x7f {
                self.bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            self.bytes.push(number as u8);
        }
        self
    }

    fn align(&mut self) -> &mut Self {
        self.bytes.resize(self.offset().next_multiple_of(4) - self.start, 0);
        self
    }
}

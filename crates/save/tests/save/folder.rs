//! The files round a save: a write that is cut short, damage, a later format and a second game.

use std::collections::BTreeMap;
use std::io;
use std::sync::Mutex;

use lianliankan_career::Nickname;
use lianliankan_save::{Disk, FileSystem, Folder, Opened, Trouble};

use crate::*;

/// As a browser keeps files. It fails each write once `writes` have been made.
#[derive(Default)]
struct Memory {
    files: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
    writes: Mutex<Option<usize>>,
}

impl Disk for Memory {
    fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().get(path).cloned())
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Some(writes) = &mut *self.writes.lock().unwrap() {
            *writes = writes.checked_sub(1).ok_or(io::Error::other("it is full"))?;
        }
        self.files.lock().unwrap().insert(path.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, path: &Path) {
        self.files.lock().unwrap().remove(path);
    }
}

impl Memory {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let files = files.iter().map(|(name, bytes)| (name.into(), bytes.to_vec()));
        Self { files: Mutex::new(files.collect()), ..Self::default() }
    }

    fn open(&self, owner: &str) -> Opened {
        Folder::open(self, Path::new(""), owner)
    }

    fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.read(Path::new(name)).unwrap()
    }
}

fn levels(opened: Opened) -> usize {
    opened.career.unwrap().progress.levels.len()
}

/// After one level, and after two.
fn two_saves() -> [String; 2] {
    [1, 2].map(|levels| file::encode(&with_levels(levels)))
}

#[test]
fn a_save_cut_at_any_length_opens_the_newest_whole_one() {
    let [older, newer] = two_saves();
    for length in 0..=newer.len() {
        let (cut, is_whole) = (&newer.as_bytes()[..length], length >= newer.trim_end().len());
        for [torn, good] in [["save.new", "save.llk"], ["save.llk", "save.old"]] {
            let disk = Memory::with(&[(torn, cut), (good, older.as_bytes())]);
            assert_eq!(levels(disk.open("game")), 1 + usize::from(is_whole), "{torn} {length}");
            assert_eq!(
                disk.file("save.damaged-1").as_deref(),
                (torn == "save.llk" && !is_whole).then_some(cut)
            );
        }
    }
}

#[test]
fn a_save_damaged_at_any_byte_opens_the_one_before() {
    let [older, newer] = two_saves();
    for index in 0..newer.len() {
        let mut damaged = newer.clone().into_bytes();
        damaged[index] ^= 1 << (index % 8);
        let opened =
            Memory::with(&[("save.llk", &damaged), ("save.old", older.as_bytes())]).open("game");
        // Some flips only turn white space, or a digit of the checksum, into another spelling.
        let expected = if opened.trouble.is_some() { &older } else { &newer };
        assert_eq!(&file::encode(&opened.career.unwrap()), expected, "byte {index}");
    }
}

#[test]
fn wherever_a_write_fails_it_is_kept_or_reported_and_nothing_is_lost() {
    let [older, newer] = two_saves();
    for writes in 0..4 {
        let disk = Memory::with(&[("save.llk", older.as_bytes())]);
        let folder = disk.open("game").folder;
        *disk.writes.lock().unwrap() = Some(writes);
        let is_kept = folder.write(&disk, &newer).is_ok();
        assert_eq!((levels(disk.open("game")), is_kept), (1 + usize::from(is_kept), writes > 0));
    }
}

#[test]
fn stars_lost_to_a_fault_come_back_from_the_save_before() {
    let [_, save] = two_saves();
    let faulty = file::seal(file::FORMAT, &save.split_once('\n').unwrap().1.replace("\"**\"", "7"));
    let disk = Memory::with(&[("save.llk", faulty.as_bytes()), ("save.old", save.as_bytes())]);
    let opened = disk.open("game");
    assert_eq!((opened.trouble, levels(opened)), (Some(Trouble::PartLost), 2));
    assert_eq!(disk.file("save.damaged-1"), Some(faulty.into()));
}

#[test]
fn a_later_format_is_left_alone_and_is_news_once() {
    let (later, [save, _]) = (b"lianliankan-save 99 whatever\nthat format holds", two_saves());
    let disk = Memory::with(&[("save.llk", later)]);
    let opened = disk.open("game");
    assert_eq!(opened.trouble, Some(Trouble::Newer));
    opened.folder.write(&disk, &save).unwrap();
    let opened = disk.open("game");
    assert_eq!(
        (opened.trouble, levels(opened), disk.file("save.llk")),
        (None, 1, Some(later.into()))
    );
}

#[test]
fn a_side_file_gives_its_further_game_its_nickname_and_its_match() {
    let with_moves = |pairs| {
        let mut career = Career::new(1);
        for _ in 0..pairs {
            let [first, second] = career.round().unwrap().game.clone().wait_for_hint().unwrap();
            career.play(first, second).unwrap();
        }
        career
    };
    for (own, beside) in [(1, 3), (3, 1)] {
        let mut side = with_moves(beside);
        side.nickname = Nickname::new("Mei");
        side.start_match((6, 6));
        let [save, side_file] = [&with_moves(own), &side].map(file::encode);
        let files = [("save.llk", save.as_bytes()), ("save-format-4.llk", side_file.as_bytes())];
        let career = Memory::with(&files).open("game").career.unwrap();
        assert_eq!(career.round().unwrap().game.moves_made(), 3);
        assert_eq!((career.nickname, career.versus), (side.nickname, side.versus));
    }
}

#[test]
fn a_game_that_was_taken_over_writes_nothing() {
    let (disk, [older, newer]) = (Memory::default(), two_saves());
    let [frozen, second] = ["frozen", "second"].map(|owner| disk.open(owner).folder);
    second.write(&disk, &newer).unwrap();
    assert!(frozen.write(&disk, &older).is_err());
    frozen.close(&disk);
    assert!(disk.file("save.owner").is_some() && !second.is_taken(&disk));
    assert_eq!(levels(disk.open("third")), 2);
}

#[test]
fn a_kill_forgets_no_thinking_time_and_counts_none_twice() {
    let (disk, career) = (Memory::default(), veteran());
    let (folder, save) = (disk.open("game").folder, file::encode(&career));
    folder.write(&disk, &save).unwrap();
    folder.note_time(&disk, &save, Duration::from_secs(40));
    let played = |career: &Career| career.round().unwrap().clock.played;
    for _ in 0..2 {
        let Opened { folder, career: Some(opened), .. } = disk.open("game") else { panic!() };
        assert_eq!(played(&opened), played(&career) + Duration::from_secs(40));
        folder.write(&disk, &file::encode(&opened)).unwrap();
    }
}

#[test]
fn an_unreadable_save_is_left_alone_and_later_joined_with_what_was_played_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    let (path, open) =
        (folder.path().join("save.llk"), || Folder::open(&FileSystem, folder.path(), "game"));
    // Unlike a permission, this stops root too.
    fs::create_dir(&path).unwrap();
    let (opened, mut meanwhile) = (open(), Career::new(1));
    assert_eq!(opened.trouble, Some(Trouble::Unreadable));
    meanwhile.deal_and_start(NewGame::Day(7));
    finish(&mut meanwhile, 1);
    opened.folder.write(&FileSystem, &file::encode(&meanwhile)).unwrap();
    fs::remove_dir(&path).unwrap();
    fs::write(&path, &two_saves()[1]).unwrap();
    assert_eq!(open().career.unwrap().progress.total_stars(), 9);
}

#[test]
fn an_oversized_save_is_set_aside_unread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("save.llk");
    fs::write(&path, &two_saves()[0]).unwrap();
    fs::File::options().write(true).open(path).unwrap().set_len(1 << 32).unwrap();
    assert_eq!(Folder::open(&FileSystem, folder.path(), "game").trouble, Some(Trouble::Damaged));
}

#[test]
fn android_s_backup_opens_on_another_phone_even_if_it_stopped_a_write() {
    let rules = include_str!("../../../../android/app/src/main/res/xml/backup_to_api_30.xml");
    let carried =
        Vec::from_iter(rules.split("path=\"").skip(1).filter_map(|rest| rest.split('"').next()));
    for name in ["save.llk", "save.new"] {
        let opened = Memory::with(&[(name, two_saves()[1].as_bytes())]).open("game");
        assert_eq!((carried.contains(&name), opened.trouble, levels(opened)), (true, None, 2));
    }
}

#[test]
fn a_game_that_thaws_after_the_next_has_closed_writes_nothing() {
    let (path, [old, new]) = (tempfile::tempdir().unwrap(), two_saves());
    let [frozen, next] = ["one", "two"].map(|it| Folder::open(&FileSystem, path.path(), it).folder);
    next.write(&FileSystem, &new).unwrap();
    next.close(&FileSystem);
    assert!(frozen.write(&FileSystem, &old).is_err());
    assert_eq!(Folder::peek(&FileSystem, path.path()), Some(whole(&new)));
}

#[test]
fn a_game_whose_folder_is_emptied_goes_on_saving() {
    let path = tempfile::tempdir().unwrap();
    let folder = Folder::open(&FileSystem, path.path(), "one").folder;
    fs::remove_dir_all(path.path()).unwrap();
    for save in two_saves() {
        folder.write(&FileSystem, &save).unwrap();
        assert_eq!(Folder::peek(&FileSystem, path.path()), Some(whole(&save)));
    }
}

#[test]
fn a_name_that_a_full_disk_cut_short_is_no_other_game() {
    struct Full;
    impl Disk for Full {
        fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
            FileSystem.read(path)
        }
        fn write(&self, path: &Path, _: &[u8]) -> io::Result<()> {
            fs::write(path, "").and(Err(io::ErrorKind::StorageFull.into()))
        }
        fn remove(&self, path: &Path) {
            FileSystem.remove(path);
        }
    }
    let (path, [save, _]) = (tempfile::tempdir().unwrap(), two_saves());
    let folder = Folder::open(&Full, path.path(), "one").folder;
    assert!(!folder.is_taken(&Full));
    folder.write(&FileSystem, &save).unwrap();
}

//! Writes contact sheets of every picture into a folder, and says how much CPU time each took.

use cpu_time::ThreadTime;
use lianliankan_art::{FACES, Icon, Picture, SCENES, postcard_png};
use lianliankan_rules::Shift;
use std::error::Error;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::time::Duration;

const GAP: u32 = 6;
const GROUND: [u8; 3] = [0x1C, 0x40, 0x46];

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: sheets FOLDER [NAME]")?);
    let wanted = std::env::args().nth(2).unwrap_or_default();
    std::fs::create_dir_all(&folder)?;
    let sheet = |name: &str, pictures: Vec<Picture>, columns, size| {
        if !name.starts_with(&wanted) {
            return Ok(());
        }
        write(&folder.join(format!("{name}.png")), &pictures, columns, size)
    };
    let mahjong =
        |indexed| (0..FACES).map(|face| Picture::Mahjong { face, indexed }).collect::<Vec<_>>();
    let tiles = |set: fn(u8) -> Picture| (0..FACES).map(set).collect::<Vec<_>>();
    let scenes =
        |dark| (0..SCENES).map(|scene| Picture::Backdrop { scene, dark }).collect::<Vec<_>>();
    let icons = Icon::ALL.map(Picture::Icon).into_iter().chain(Shift::ALL.map(Picture::Shift));
    let pieces = {
        use Picture::*;
        vec![TileBack, Stone, Halo, Socket, Beam, BeamCorner, BeamEnd, Spark, Petal, Dot, Pointer]
    };
    sheet("pictures", tiles(Picture::Emoji), 10, (150, 165))?;
    sheet("characters", tiles(Picture::Character), 10, (150, 165))?;
    sheet("smallest", [tiles(Picture::Emoji), tiles(Picture::Character)].concat(), 20, (28, 28))?;
    sheet("mahjong", [false, true].map(mahjong).concat(), 10, (150, 165))?;
    sheet("mahjong-smallest", [false, true].map(mahjong).concat(), 20, (28, 28))?;
    sheet("icons", icons.clone().collect(), 20, (72, 72))?;
    sheet("icons-smallest", icons.collect(), 20, (22, 22))?;
    sheet("pieces", pieces, 11, (136, 136))?;
    sheet(
        "obstacles",
        vec![Picture::Ice, Picture::Gate, Picture::KeyBadge, Picture::Shard],
        4,
        (150, 165),
    )?;
    sheet("title", vec![Picture::Title], 1, (800, 400))?;
    let whole = |chapter| Picture::Postcard { chapter, stars: 36 };
    let growing =
        |chapter| [0, 5, 12, 24, 33, 36].map(|stars| Picture::Postcard { chapter, stars });
    sheet("postcards", (0..12).map(whole).collect(), 3, (600, 400))?;
    sheet("postcards-endless", (12..36).map(whole).collect(), 4, (450, 300))?;
    sheet(
        "postcards-one-land",
        (0..24).map(|round| whole(4 + 12 * round)).collect(),
        6,
        (300, 200),
    )?;
    sheet("postcards-growing", [0, 4, 9].map(growing).concat(), 6, (300, 200))?;
    sheet("postcards-smallest", (0..12).flat_map(growing).collect(), 12, (96, 64))?;
    sheet(
        "largest-postcards",
        (0..12).map(|chapter| growing(chapter)[3]).collect(),
        3,
        (1080, 720),
    )?;
    std::fs::write(folder.join("shared-postcard.png"), postcard_png(4, 36))?;
    let shapes = || (1..=180).map(Picture::LevelShape).collect();
    sheet("shapes", shapes(), 18, (80, 80))?;
    sheet("shapes-smallest", shapes(), 18, (32, 32))?;
    sheet("vignette", vec![Picture::Vignette], 1, (128, 128))?;
    sheet("dark", scenes(true), 6, (360, 780))?;
    sheet("light", scenes(false), 6, (360, 780))?;
    sheet("wide", [true, false].map(scenes).concat(), 4, (490, 210))?;
    sheet("phone", scenes(true), 6, (1080, 2400))
}

fn write(
    path: &Path,
    pictures: &[Picture],
    columns: u32,
    (width, height): (u32, u32),
) -> Result<(), Box<dyn Error>> {
    let rows = (pictures.len() as u32).div_ceil(columns);
    let (across, down) = (columns * (width + GAP) + GAP, rows * (height + GAP) + GAP);
    let mut sheet = vec![GROUND; (across * down) as usize];
    let mut times = Vec::new();
    for (place, &picture) in (0..).zip(pictures) {
        let left = GAP + place % columns * (width + GAP);
        let top = GAP + place / columns * (height + GAP);
        for (index, pixel) in (0..).zip(picture.paint(width, height).chunks(4)) {
            let under =
                &mut sheet[((top + index / width) * across + left + index % width) as usize];
            let alpha = u32::from(pixel[3]);
            for (under, &over) in under.iter_mut().zip(pixel) {
                *under =
                    ((u32::from(over) * alpha + u32::from(*under) * (255 - alpha)) / 255) as u8;
            }
        }
        times.push(best_time(picture, width, height));
    }
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("{} at {width}x{height}: median {median:.1?}, slowest {slowest:.1?}", path.display());

    let mut encoder = png::Encoder::new(File::create(path)?, across, down);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Fast);
    Ok(encoder.write_header()?.write_image_data(sheet.as_flattened())?)
}

/// This thread's CPU time, at the best of three.
fn best_time(picture: Picture, width: u32, height: u32) -> Duration {
    let time = |_| {
        let start = ThreadTime::now();
        std::hint::black_box(picture.paint(width, height));
        start.elapsed()
    };
    (0..3).map(time).min().unwrap_or_default()
}

//! Draws SVGs on a bitmap and hands its pixels over.

use resvg::tiny_skia::{Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

pub struct Canvas(Pixmap);

impl Canvas {
    pub fn new(width: u32, height: u32) -> Option<Self> {
        Pixmap::new(width, height).map(Self)
    }

    pub fn size(&self) -> (f32, f32) {
        (self.0.width() as f32, self.0.height() as f32)
    }

    /// `place` turns the picture's own width and height into its box: left, top, width, height.
    pub fn draw(mut self, svg: &str, place: impl FnOnce(f32, f32) -> [f32; 4]) -> Self {
        let tree = Tree::from_str(svg, &Options::default(), &Resolvers::default())
            .expect("baked pictures are valid");
        let (own_width, own_height) = (tree.size().width(), tree.size().height());
        let [x, y, width, height] = place(own_width, own_height);
        let view = Transform::from_row(width / own_width, 0.0, 0.0, height / own_height, x, y);
        resvg::render(&tree, view, &mut self.0.as_mut());
        self
    }

    pub fn stretch(self, svg: &str) -> Self {
        let (width, height) = self.size();
        self.draw(svg, |_, _| [0.0, 0.0, width, height])
    }

    pub fn fit(self, svg: &str) -> Self {
        let (width, height) = self.size();
        self.draw(svg, |w, h| {
            let scale = (width / w).min(height / h);
            [(width - w * scale) / 2.0, (height - h * scale) / 2.0, w * scale, h * scale]
        })
    }

    /// A clear canvas of the same size.
    pub fn blank(&self) -> Self {
        Self::new(self.0.width(), self.0.height()).expect("this one has that size")
    }

    pub fn under(mut self, top: &Self) -> Self {
        let paint = PixmapPaint::default();
        self.0.draw_pixmap(0, 0, top.0.as_ref(), &paint, Transform::identity(), None);
        self
    }

    /// Prints what is there in one ink: black becomes `dark`, and white `light`.
    pub fn in_duotone(mut self, [dark, light]: [[u8; 3]; 2]) -> Self {
        for pixel in self.0.data_mut().as_chunks_mut::<4>().0 {
            let [red, green, blue, alpha] = pixel.map(u32::from);
            let grey = (2 * red + 5 * green + blue) / 8;
            for (channel, (dark, light)) in pixel.iter_mut().zip(dark.into_iter().zip(light)) {
                *channel =
                    ((u32::from(dark) * (alpha - grey) + u32::from(light) * grey) / 255) as u8;
            }
        }
        self
    }

    /// For a picture that covers every pixel.
    pub fn opaque(self) -> Vec<u8> {
        self.0.take()
    }

    pub fn in_white(self) -> Vec<u8> {
        let mut bytes = self.0.take();
        for pixel in bytes.as_chunks_mut::<4>().0 {
            *pixel = [255, 255, 255, pixel[3]];
        }
        bytes
    }

    pub fn in_colour(self) -> Vec<u8> {
        let width = self.0.width() as usize;
        let mut bytes = self.0.take_demultiplied();
        spread_colour(bytes.as_chunks_mut().0, width);
        bytes
    }
}

/// Gives each transparent pixel the colour of its most opaque neighbour, or else the last colour met.
fn spread_colour(pixels: &mut [[u8; 4]], width: usize) {
    let height = pixels.len() / width;
    let mut last = pixels.iter().copied().find(|pixel| pixel[3] == 255).unwrap_or([255; 4]);
    for index in 0..pixels.len() {
        if pixels[index][3] > 0 {
            continue;
        }
        let (x, y) = (index % width, index / width);
        last[3] = 0;
        for row in y.saturating_sub(1)..height.min(y + 2) {
            for column in x.saturating_sub(1)..width.min(x + 2) {
                let neighbour = pixels[row * width + column];
                if neighbour[3] > last[3] {
                    last = neighbour;
                }
            }
        }
        pixels[index] = [last[0], last[1], last[2], 0];
    }
}

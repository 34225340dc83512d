//! Colours as people see them.

type Matrix = [[f32; 3]; 3];

const LUMINANCE: [f32; 3] = [0.2126, 0.7152, 0.0722];

/// Each acts on linear RGB. The last three are Machado, Oliveira and Fernandes's, at full severity.
pub const VISIONS: [(&str, Matrix); 5] = [
    ("full colour", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("grey", [LUMINANCE; 3]),
    ("protan", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deutan", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritan", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

/// From linear RGB to XYZ as a share of the white point's.
const XYZ: Matrix = [[0.4339, 0.3762, 0.1899], LUMINANCE, [0.0177, 0.1095, 0.8728]];

fn linear([r, g, b, _]: [u8; 4]) -> [f32; 3] {
    [r, g, b]
        .map(|channel| f32::from(channel) / 255.0)
        .map(|c| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) })
}

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cielab(pixel: [u8; 4], vision: Matrix) -> [f32; 3] {
    let rgb = linear(pixel);
    let seen = vision.map(|row| dot(row, rgb).clamp(0.0, 1.0));
    let [x, y, z] = XYZ
        .map(|row| dot(row, seen))
        .map(|t| if t > 0.008856 { t.cbrt() } else { 7.787 * t + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

pub fn squared_difference(a: [f32; 3], b: [f32; 3]) -> f32 {
    let difference = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
    dot(difference, difference)
}

/// The WCAG contrast ratio.
pub fn contrast(a: [u8; 4], b: [u8; 4]) -> f32 {
    let [a, b] = [a, b].map(|pixel| dot(LUMINANCE, linear(pixel)) + 0.05);
    a.max(b) / a.min(b)
}

struct Corner {
    @builtin(position) place: vec4f,
    // Where it is in the image, and then in pixels from the quad's centre.
    @location(0) at: vec4f,
    @location(1) colour: vec4f,
    // Half the quad's size, its corners' radius and its rim's width.
    @location(2) shape: vec4f,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

@vertex
fn corner(
    @location(0) place: vec2f,
    @location(1) at: vec4f,
    @location(2) colour: vec4f,
    @location(3) shape: vec4f,
) -> Corner {
    return Corner(vec4f(place, 0.0, 1.0), at, colour, shape);
}

fn shade(pixel: Corner) -> vec4f {
    let colour = pixel.colour * textureSample(picture, smoothly, pixel.at.xy);
    let radius = pixel.shape.z;
    let rim = pixel.shape.w;
    let past = abs(pixel.at.zw) - pixel.shape.xy + radius;
    let outside = length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - radius;
    // A square quad keeps hard edges, so that two which touch show no seam.
    let within = select(1.0, saturate(0.5 - outside), radius > 0.0);
    let hollow = select(0.0, saturate(0.5 - outside - rim), rim > 0.0);
    return vec4f(colour.rgb, colour.a * (within - hollow));
}

@fragment
fn to_srgb_surface(pixel: Corner) -> @location(0) vec4f {
    return shade(pixel);
}

@fragment
fn to_plain_surface(pixel: Corner) -> @location(0) vec4f {
    let colour = shade(pixel);
    return vec4f(pow(colour.rgb, vec3f(1.0 / 2.2)), colour.a);
}

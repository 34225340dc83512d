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

// Adreno's GL drivers cut a struct's members to 16 bits, so no fragment function takes one:
// https://github.com/KhronosGroup/WebGL/issues/3351
fn shade(at: vec4f, tint: vec4f, shape: vec4f) -> vec4f {
    let colour = tint * textureSample(picture, smoothly, at.xy);
    let radius = shape.z;
    let rim = shape.w;
    let past = abs(at.zw) - shape.xy + radius;
    let outside = length(max(past, vec2f(0.0))) + min(max(past.x, past.y), 0.0) - radius;
    // A square quad keeps hard edges, so that two which touch show no seam.
    let within = select(1.0, saturate(0.5 - outside), radius > 0.0);
    let hollow = select(0.0, saturate(0.5 - outside - rim), rim > 0.0);
    return vec4f(colour.rgb, colour.a * (within - hollow));
}

@fragment
fn to_srgb_surface(
    @location(0) at: vec4f,
    @location(1) tint: vec4f,
    @location(2) shape: vec4f,
) -> @location(0) vec4f {
    return shade(at, tint, shape);
}

@fragment
fn to_plain_surface(
    @location(0) at: vec4f,
    @location(1) tint: vec4f,
    @location(2) shape: vec4f,
) -> @location(0) vec4f {
    let colour = shade(at, tint, shape);
    return vec4f(pow(colour.rgb, vec3f(1.0 / 2.2)), colour.a);
}

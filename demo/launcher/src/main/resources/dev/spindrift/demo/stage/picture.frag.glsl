#version 330 core
// An image over the whole frame. Filtering could round, so an image of the frame's size is fetched instead.

uniform sampler2D image;
uniform vec2 frameSize;

in vec2 uv;

out vec4 fragColor;

void main() {
    bool sameSize = textureSize(image, 0) == ivec2(frameSize);
    fragColor = sameSize ? texelFetch(image, ivec2(uv * frameSize), 0) : texture(image, uv);
}

#version 150
// Goes before libGDX's own fragment shaders in a core profile.
#define varying in
#define texture2D texture
#define gl_FragColor fragColor
out vec4 fragColor;

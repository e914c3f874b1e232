#version 150
// Goes before libGDX's own vertex shaders in a core profile.
#define attribute in
#define varying out

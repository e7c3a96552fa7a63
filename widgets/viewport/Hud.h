#pragma once

namespace tiltyard {

class FlatShapes;
class TextAtlas;
struct Picture;

/// Lays out a picture's meters, labels, marquees, captions and compass on the screen.
void addHud(FlatShapes& shapes, TextAtlas& atlas, const Picture& picture);

} // namespace tiltyard

#pragma once

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::viewport {

class FlatShapes;
class TextAtlas;

/// Lays out a render list's meters, labels, marquees, captions and compass on the screen.
void addHud(FlatShapes& shapes, TextAtlas& atlas, const render::RenderList& renderList);

} // namespace tiltyard::viewport

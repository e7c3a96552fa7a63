#pragma once

#include <QRectF>
#include <QString>

#include <vector>

namespace tiltyard::render {
struct RenderList;
} // namespace tiltyard::render

namespace tiltyard::viewport {

class FlatShapes;
class TextAtlas;

/// The part of a caption that can be clicked, in logical pixels.
struct HudButton {
    QRectF area;
    QString command;
};

/// Lays out a render list's status bars, labels, marquees, captions and compass on the screen.
std::vector<HudButton> addHud(FlatShapes& shapes, TextAtlas& atlas, const render::RenderList& renderList);

} // namespace tiltyard::viewport

#pragma once

#include <QColor>

#include <cstddef>

namespace tiltyard::render {

/// The colours of the viewport in one theme, by what they mean.
struct ViewportPalette {
    bool dark = true;
    QColor sky;
    QColor horizon;
    QColor grid;
    QColor text;
    QColor textBackground; ///< Behind text.
    QColor faint;          ///< Lines that only give context.
    QColor selection;
    QColor hover;
    QColor axisX;
    QColor axisY;
    QColor axisZ;
    QColor good;
    QColor warning;
    QColor danger;
    QColor water;
    QColor blade; ///< Bones, traces and ribbons.
    QColor block;
    QColor goal;

    /// One of several colours that are easy to tell apart. They repeat after eight.
    QColor series(std::size_t index) const;

    /// From cold at 0 to hot at 1, and lighter all the way, so that it reads without colour too.
    static QColor ramp(double fraction);

    static const ViewportPalette& of(bool dark);
};

/// `color` with its opacity multiplied by `fraction`.
QColor faded(const QColor& color, double fraction);

/// `from` at 0 and `to` at 1.
QColor mixed(const QColor& from, const QColor& to, double fraction);

} // namespace tiltyard::render

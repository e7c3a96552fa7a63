#pragma once

#include <QFont>
#include <QImage>
#include <QRectF>

#include <cstdint>
#include <map>
#include <tuple>
#include <vector>

namespace tiltyard::viewport {

enum class Typeface : std::uint8_t { Small, Outlined, Large, Body, Heading };

/// Lays out the texts of recent frames side by side for one texture, and paints each only once.
class TextAtlas {
public:
    static constexpr int side = 2048;

    struct Entry {
        QSizeF size;    ///< Logical pixels.
        QRectF inAtlas; ///< From 0 to 1. Empty if there was no room.
    };

    /// A part of the texture that has to be replaced.
    struct Upload {
        QPoint position;
        QImage image;
    };

    /// Clears the atlas if the font or the pixel ratio has changed, or if the last frame ran out of room.
    void beginFrame(const QFont& font, double pixelRatio);

    /// The text wraps at `width`.
    Entry entryFor(const QString& text, Typeface typeface, int width = 480);

    bool full() const { return full_; }
    std::vector<Upload> takeUploads() { return std::exchange(uploads_, {}); }

private:
    QImage paint(const QString& text, Typeface typeface, int width) const;

    QFont font_;
    double pixelRatio_ = 0;
    std::map<std::tuple<Typeface, int, QString>, Entry> entries_;
    std::vector<Upload> uploads_;
    QPoint next_;
    int rowHeight_ = 0;
    bool full_ = false;
};

} // namespace tiltyard::viewport

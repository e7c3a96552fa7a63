#include "widgets/viewport/TextAtlas.h"

#include <QFontInfo>
#include <QFontMetrics>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace tiltyard::viewport {
namespace {

QFont fontFor(Typeface typeface, QFont font) {
    const int baseSize = QFontInfo(font).pixelSize();
    const bool small = typeface == Typeface::Small || typeface == Typeface::Outlined;
    font.setPixelSize(std::max(typeface == Typeface::Large ? baseSize * 3 / 2 : baseSize - (small ? 1 : 0), 9));
    font.setBold(typeface != Typeface::Small && typeface != Typeface::Body);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

void TextAtlas::beginFrame(const QFont& font, double pixelRatio) {
    if (full_ || font != font_ || pixelRatio != pixelRatio_) {
        *this = {};
        font_ = font;
        pixelRatio_ = pixelRatio;
    }
}

TextAtlas::Entry TextAtlas::entryFor(const QString& text, Typeface typeface, int width) {
    constexpr int maxLength = 1200;
    const auto key = std::make_tuple(typeface, width, text.left(maxLength));
    if (const auto known = entries_.find(key); known != entries_.end()) {
        return known->second;
    }
    if (full_) {
        return {};
    }
    const QImage image = paint(std::get<QString>(key), typeface, width);
    if (next_.x() + image.width() > side) {
        next_ = {0, next_.y() + std::exchange(rowHeight_, 0)};
    }
    if (next_.y() + image.height() > side) {
        full_ = true;
        return {};
    }
    const Entry entry{QSizeF(image.size()) / pixelRatio_, {QPointF(next_) / side, QSizeF(image.size()) / side}};
    uploads_.push_back({next_, image});
    next_.rx() += image.width();
    rowHeight_ = std::max(rowHeight_, image.height());
    return entries_[key] = entry;
}

QImage TextAtlas::paint(const QString& text, Typeface typeface, int width) const {
    constexpr int margin = 2;
    constexpr int flags = Qt::TextWordWrap;
    const QFont font = fontFor(typeface, font_);
    const QRect bounds(0, 0, width, 360);
    const QSize size = QFontMetrics(font).boundingRect(bounds, flags, text).size().boundedTo(bounds.size());
    const QSize whole = (size + QSize(2 * margin, 2 * margin)) * pixelRatio_;

    QImage image(whole.boundedTo({side, side / 2}), QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio_);
    image.fill(Qt::black);
    QPainter painter(&image);
    painter.setFont(font);
    const QRect area = bounds.translated(margin, margin);
    if (typeface == Typeface::Outlined || typeface == Typeface::Large) {
        painter.setPen(QColor(0, 255, 0));
        for (int around = 0; around < 9; ++around) {
            painter.drawText(area.translated(around % 3 - 1, around / 3 - 1), flags, text);
        }
    }
    painter.setPen(QColor(255, 255, 0));
    painter.drawText(area, flags, text);
    painter.end();
    return image;
}

} // namespace tiltyard::viewport

#include "widgets/weapons/import/ModelPortrait.h"

#include "core/io/ModelLibrary.h"
#include "widgets/controls/PlotLayout.h"
#include "widgets/controls/Theme.h"
#include "widgets/weapons/import/Figurine.h"

#include <QPainter>

#include <algorithm>

namespace tiltyard {
namespace {

Figurine personFigurine() {
    const Result<SharedModel> model = loadModel("builtin:mannequin");
    Figurine person = model ? Figurine(**model, {}, (*model)->findClip("idle")).transformed(Mat4(1)) : Figurine();
    std::ranges::fill(person.colours, blended(theme().field, theme().mutedText, 0.55).rgb());
    return person;
}

} // namespace

ModelPortrait::ModelPortrait(QWidget* parent) : QWidget(parent) {
    setObjectName("modelPortrait");
    setAccessibleName(tr("The model beside a person"));
}

void ModelPortrait::setSitter(Sitter sitter) {
    sitter_ = std::move(sitter);
    image_ = {};
    update();
}

void ModelPortrait::paintEvent(QPaintEvent* /*event*/) {
    if (image_.deviceIndependentSize().toSize() != size()) {
        repaintImage();
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), image_);
}

void ModelPortrait::repaintImage() {
    // Twice the pixels smooth the edges.
    constexpr int detail = 2;
    image_ = QImage(size() * detail, QImage::Format_RGB32);
    image_.setDevicePixelRatio(detail);
    image_.fill(theme().field);
    if (!sitter_.model) {
        return;
    }
    const Figurine front = Figurine(*sitter_.model, sitter_.filter, sitter_.pose).transformed(sitter_.transform);
    const std::array figures{personFigurine(), front, front.transformed(glm::mat4_cast(yawRotation(90)))};
    const std::array names{tr("Person"), tr("Front"), sitter_.showsFacing ? tr("Faces →") : tr("Side")};

    const double line = fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(3 * line, line, -6, -1.8 * line);
    const double leastSlot = area.width() / 5;
    double wide = 0;
    double tall = 0.1;
    for (const Figurine& figure : figures) {
        wide += figure.bounds.size().x;
        tall = std::max(tall, figure.bounds.size().y);
    }
    const double pixels = std::min(area.height() / tall, (area.width() - leastSlot) / std::max(wide, 0.1));
    const double gap = (area.width() - wide * pixels) / 3;

    QPainter painter(&image_);
    painter.setFont(font());
    const double top = area.height() / pixels;
    for (const double metres : scaleFor({.least = 0, .most = top}, 0, top, 6).ticks()) {
        const double y = area.bottom() - metres * pixels;
        painter.setPen(metres == 0 ? theme().mutedText : theme().border);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(theme().mutedText);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 4, line), Qt::AlignRight, plotFigure(metres, tr("m")));
    }
    std::array<double, 3> middles{};
    double left = area.left();
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const double slot = figures[i].bounds.size().x * pixels + gap;
        middles[i] = left + slot / 2;
        left += slot;
        painter.drawText(QRectF(middles[i] - 80, area.bottom() + 4, 160, line), Qt::AlignHCenter, names[i]);
    }
    painter.end();
    for (std::size_t i = 0; i < figures.size(); ++i) {
        figures[i].paint(image_, Vec2(middles[i], area.bottom()) * static_cast<double>(detail), pixels * detail);
    }
}

} // namespace tiltyard

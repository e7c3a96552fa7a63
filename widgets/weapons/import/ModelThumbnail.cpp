#include "widgets/weapons/import/ModelThumbnail.h"

#include "core/io/ModelLibrary.h"
#include "widgets/controls/PlotLayout.h"
#include "widgets/controls/Theme.h"
#include "widgets/render/ThumbnailMesh.h"

#include <QPainter>

#include <algorithm>

namespace tiltyard::weapons {
namespace {

render::ThumbnailMesh personMesh() {
    const Result<SharedModel> model = io::loadModel("builtin:mannequin");
    render::ThumbnailMesh person =
        model ? render::ThumbnailMesh(**model, {}, (*model)->findClip("idle")).transformed(Mat4(1))
              : render::ThumbnailMesh();
    std::ranges::fill(person.colours,
                      controls::blended(controls::theme().field, controls::theme().mutedText, 0.55).rgb());
    return person;
}

} // namespace

ModelThumbnail::ModelThumbnail(QWidget* parent) : QWidget(parent) {
    setObjectName("modelPortrait");
    setAccessibleName(tr("The model beside a person"));
}

void ModelThumbnail::setSubject(Subject subject) {
    subject_ = std::move(subject);
    image_ = {};
    update();
}

void ModelThumbnail::paintEvent(QPaintEvent* /*event*/) {
    if (image_.deviceIndependentSize().toSize() != size()) {
        repaintImage();
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(rect(), image_);
}

void ModelThumbnail::repaintImage() {
    // Supersampled, to smooth the edges.
    constexpr int supersampling = 2;
    image_ = QImage(size() * supersampling, QImage::Format_RGB32);
    image_.setDevicePixelRatio(supersampling);
    image_.fill(controls::theme().field);
    if (!subject_.model) {
        return;
    }
    const render::ThumbnailMesh front =
        render::ThumbnailMesh(*subject_.model, subject_.filter, subject_.pose).transformed(subject_.transform);
    const std::array meshes{personMesh(), front, front.transformed(glm::mat4_cast(yawRotation(90)))};
    const std::array names{tr("Person"), tr("Front"), subject_.showsFacing ? tr("Faces →") : tr("Side")};

    const double line = fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(3 * line, line, -6, -1.8 * line);
    const double minSlot = area.width() / 5;
    double totalWidth = 0;
    double maxHeight = 0.1;
    for (const render::ThumbnailMesh& mesh : meshes) {
        totalWidth += mesh.bounds.size().x;
        maxHeight = std::max(maxHeight, mesh.bounds.size().y);
    }
    const double pixelsPerMetre =
        std::min(area.height() / maxHeight, (area.width() - minSlot) / std::max(totalWidth, 0.1));
    const double spacing = (area.width() - totalWidth * pixelsPerMetre) / 3;

    QPainter painter(&image_);
    painter.setFont(font());
    const double top = area.height() / pixelsPerMetre;
    for (const double metres : controls::scaleFor({.min = 0, .max = top}, 0, top, 6).ticks()) {
        const double y = area.bottom() - metres * pixelsPerMetre;
        painter.setPen(metres == 0 ? controls::theme().mutedText : controls::theme().border);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(controls::theme().mutedText);
        painter.drawText(QRectF(0, y - line / 2, area.left() - 4, line), Qt::AlignRight,
                         controls::plotNumberText(metres, tr("m")));
    }
    std::array<double, 3> centres{};
    double left = area.left();
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        const double slot = meshes[i].bounds.size().x * pixelsPerMetre + spacing;
        centres[i] = left + slot / 2;
        left += slot;
        painter.drawText(QRectF(centres[i] - 80, area.bottom() + 4, 160, line), Qt::AlignHCenter, names[i]);
    }
    painter.end();
    for (std::size_t i = 0; i < meshes.size(); ++i) {
        meshes[i].paint(image_, Vec2(centres[i], area.bottom()) * static_cast<double>(supersampling),
                        pixelsPerMetre * supersampling);
    }
}

} // namespace tiltyard::weapons

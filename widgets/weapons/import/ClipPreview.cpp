#include "widgets/weapons/import/ClipPreview.h"

#include "core/animation/RootMotionTrack.h"
#include "core/io/ModelLibrary.h"
#include "core/io/QtText.h"
#include "core/retarget/FitReport.h"
#include "widgets/controls/Theme.h"
#include "widgets/document/Background.h"
#include "widgets/weapons/humanoid/SkeletonShape.h"

#include <QPainter>

#include <algorithm>

namespace tiltyard::weapons {
namespace {

/// Half from the side, so that a blow forwards shows.
Mat4 previewTurn() {
    return glm::mat4_cast(yawRotation(35));
}

} // namespace

ClipPreview::ClipPreview(QWidget* parent) : QWidget(parent) {
    setObjectName("clipPreview");
    setAccessibleName(tr("The clip on its own skeleton and on the character"));
    nextFrame_.setSingleShot(true);
    nextFrame_.setInterval(25);
    connect(&nextFrame_, &QTimer::timeout, this, qOverload<>(&QWidget::update));
    connect(&watcher_, &QFutureWatcherBase::resultReadyAt, this, [this] {
        playing_ = watcher_.result();
        clock_.start();
        update();
    });
}

ClipPreview::Playing ClipPreview::prepare(const SharedModel& source, const Clip& clip, const Rig& target) {
    // The character's own clips would hide one of the same name. Without that clash its model is used as it is, so
    // that the fit is cached for after the import.
    SharedModel model = target.sharedModel();
    if (model->findClip(clip.name)) {
        Model bare = *model;
        bare.clips.clear();
        model = std::make_shared<const Model>(std::move(bare));
    }
    Character borrower = target.character();
    borrower.source = "target";
    borrower.clipSources = {"source"};
    borrower.clips.clear();
    ModelSet models = io::emptyModelSet();
    models.set("target", model);
    models.set("source", source);
    const Rig rig(borrower, models);
    const std::optional<retarget::FitReport> fit = retarget::measureFit(rig, clip.name, 0, 0);
    return {source,
            withoutRootMotion(source->skeleton, clip),
            fit ? fit->sourceToActor : target.modelToActor(),
            target,
            *rig.clip(clip.name, {.inPlace = true}),
            render::ThumbnailMesh(target.model(), {.hidden = borrower.hiddenMeshes}, nullptr)};
}

void ClipPreview::play(const SharedModel& source, const Clip& clip, const Rig& target) {
    playing_.reset();
    watcher_.setFuture(document::runInBackground([source, &clip, target] { return prepare(source, clip, target); }));
    running_.addFuture(watcher_.future());
    update();
}

void ClipPreview::paintSkeleton(QPainter& painter, double time, const QPointF& feet, double pixelsPerMetre) const {
    const Skeleton& skeleton = playing_->source->skeleton;
    const auto pixelOf = [&](const Vec3& point) { return feet + QPointF(point.x, -point.y) * pixelsPerMetre; };
    painter.setBrush(controls::theme().text);
    for (const SkeletonPoint& point :
         skeletonPoints(skeleton, modelMatrices(skeleton, poseOf(skeleton, playing_->original, time)),
                        previewTurn() * playing_->sourceToActor)) {
        painter.setPen(QPen(controls::theme().accent, 3, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(pixelOf(point.parentPosition), pixelOf(point.position));
        painter.setPen(Qt::NoPen);
        painter.drawEllipse(pixelOf(point.position), 2.5, 2.5);
    }
}

QImage ClipPreview::characterImage(double time, const QPointF& feet, double pixelsPerMetre) {
    const Rig& rig = playing_->target;
    playing_->mesh.setPose(rig.model(), {.hidden = rig.character().hiddenMeshes},
                           modelMatrices(rig.skeleton(), poseOf(rig.skeleton(), playing_->fitted, time)));
    render::ThumbnailMesh posed = playing_->mesh.transformed(previewTurn() * rig.modelToActor());
    posed.bounds = {Vec3(0), Vec3(0)}; // So that its origin is what goes at `feet`.
    QImage image(size(), QImage::Format_RGB32);
    image.fill(controls::theme().field);
    posed.paint(image, {feet.x(), feet.y()}, pixelsPerMetre);
    return image;
}

void ClipPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(controls::theme().mutedText);
    if (!playing_) {
        painter.fillRect(rect(), controls::theme().field);
        painter.drawText(rect(), Qt::AlignCenter, tr("Fitting the clip…"));
        return;
    }
    const double line = fontMetrics().height();
    const double ground = height() - 2.5 * line;
    const double pixelsPerMetre =
        std::min(ground / 1.3, width() / 1.7) / std::max(playing_->target.character().height, 1.8);
    const double time = loopedTime(playing_->original, static_cast<double>(clock_.elapsed()) / 1000);
    painter.drawImage(0, 0, characterImage(time, {0.72 * width(), ground}, pixelsPerMetre));
    painter.drawLine(QPointF(line, ground), QPointF(width() - line, ground));
    const auto drawName = [&](double centre, const QString& name) {
        painter.drawText(QRectF((centre - 0.22) * width(), ground + line, 0.44 * width(), line), Qt::AlignHCenter,
                         name);
    };
    drawName(0.28, io::toQt(playing_->original.name));
    drawName(0.72, io::toQt(playing_->target.character().name));
    paintSkeleton(painter, time, {0.28 * width(), ground}, pixelsPerMetre);
    nextFrame_.start();
}

} // namespace tiltyard::weapons

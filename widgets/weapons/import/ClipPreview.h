#pragma once

#include "core/model/Rig.h"
#include "widgets/render/ThumbnailMesh.h"

#include <QElapsedTimer>
#include <QFutureSynchronizer>
#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

#include <optional>

namespace tiltyard::weapons {

/// Plays a clip that is not yet in the project, on its own skeleton and beside that on a character.
class ClipPreview : public QWidget {
    Q_OBJECT

public:
    explicit ClipPreview(QWidget* parent = nullptr);

    /// `clip` is one of those of `source`. It is fitted off the UI thread.
    void play(const SharedModel& source, const Clip& clip, const Rig& target);
    bool isReady() const { return playing_.has_value(); }

    QSize sizeHint() const override { return {400, 380}; }
    QSize minimumSizeHint() const override { return {300, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Playing {
        SharedModel source;
        Clip original;
        Mat4 sourceToActor{1};
        Rig target;
        Clip fitted;
        render::ThumbnailMesh mesh;
    };

    static Playing prepare(const SharedModel& source, const Clip& clip, const Rig& target);
    void paintSkeleton(QPainter& painter, double time, const QPointF& feet, double pixelsPerMetre) const;
    QImage characterImage(double time, const QPointF& feet, double pixelsPerMetre);

    std::optional<Playing> playing_;
    QElapsedTimer clock_;
    QTimer nextFrame_;
    QFutureWatcher<Playing> watcher_;
    QFutureSynchronizer<Playing> running_;
};

} // namespace tiltyard::weapons

#pragma once

#include "core/animation/ModelSet.h"
#include "core/animation/Skin.h"

#include <QImage>
#include <QWidget>

namespace tiltyard::weapons {

/// A model from the front and from the side, beside a person and a scale of metres. The editor has one 3D view, so this
/// is rasterised on the CPU.
class ModelThumbnail : public QWidget {
    Q_OBJECT

public:
    struct Subject {
        SharedModel model;
        MeshFilter filter;
        Mat4 transform{1};
        const Clip* pose = nullptr; ///< Of the model. Its first frame is shown.
        bool showsFacing = false;
    };

    explicit ModelThumbnail(QWidget* parent = nullptr);

    void setSubject(Subject subject);
    QSize sizeHint() const override { return {400, 380}; }
    QSize minimumSizeHint() const override { return {300, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void repaintImage();

    Subject subject_;
    QImage image_;
};

} // namespace tiltyard::weapons

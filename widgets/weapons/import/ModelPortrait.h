#pragma once

#include "core/animation/ModelSet.h"
#include "core/animation/Skin.h"

#include <QImage>
#include <QWidget>

namespace tiltyard {

/// A model from the front and from the side, beside a person and a scale of metres. The editor has one 3D view, so
/// this draws with the processor.
class ModelPortrait : public QWidget {
    Q_OBJECT

public:
    struct Sitter {
        SharedModel model;
        MeshFilter filter;
        Mat4 transform{1};
        const Clip* pose = nullptr; ///< Of the model. Its first frame is shown.
        bool showsFacing = false;
    };

    explicit ModelPortrait(QWidget* parent = nullptr);

    void setSitter(Sitter sitter);
    QSize sizeHint() const override { return {400, 380}; }
    QSize minimumSizeHint() const override { return {300, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void repaintImage();

    Sitter sitter_;
    QImage image_;
};

} // namespace tiltyard

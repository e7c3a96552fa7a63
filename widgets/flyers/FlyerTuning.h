#pragma once

#include "widgets/workspace/Workspace.h"

#include <QObject>

#include <memory>

namespace tiltyard {

class Editor;

/// The tools for tuning flyers, as a part of the Level workspace, which passes on the calls of the same names.
/// It adds its commands to the editor when it is made.
class FlyerTuning : public QObject {
    Q_OBJECT

public:
    explicit FlyerTuning(Editor& editor, QObject* parent = nullptr);
    ~FlyerTuning() override;

    Panel makePanel();
    void enter();
    void leave();

    /// Adds the predicted paths, the thinks and the reach map to a picture of the preview.
    void draw(Picture& picture);

    /// The stopping distance and the turning radius, under the fields of a flyer type. Empty for any other field.
    QString remarkOn(const Path& field) const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace tiltyard

#pragma once

#include "widgets/workspace/Workspace.h"

#include <QObject>

#include <memory>

namespace tiltyard::workspace {
class Editor;
} // namespace tiltyard::workspace

namespace tiltyard::flyers {

/// The flyer tuning tools of the Level workspace, which forwards its calls of the same names here. The constructor adds
/// the commands to the editor.
class FlyerTuning : public QObject {
    Q_OBJECT

public:
    explicit FlyerTuning(workspace::Editor& editor, QObject* parent = nullptr);
    ~FlyerTuning() override;

    workspace::Panel makePanel();
    void enter();
    void leave();

    /// Adds the routes, the predicted paths, the thinks and the reach map to the preview's render list.
    void draw(render::RenderList& renderList);

    /// The stopping distance and the turning radius, under the fields of a flyer type. Empty for any other field.
    QString remarkOn(const Path& field) const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

} // namespace tiltyard::flyers

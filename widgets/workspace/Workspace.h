#pragma once

#include "core/model/Path.h"
#include "widgets/workspace/WorkspaceId.h"

#include <QObject>
#include <QStringList>

#include <vector>

class QMimeData;
class QWidget;

namespace tiltyard::render {
struct Camera;
struct RenderList;
struct Input;
} // namespace tiltyard::render

namespace tiltyard::tools {
class Tool;
struct Handle;
} // namespace tiltyard::tools

namespace tiltyard::workspace {

/// A dock, which starts as a tab under the viewport. Saved layouts know it by its widget's object name.
struct Panel {
    QString title;
    QWidget* widget = nullptr; ///< The window takes it over, and deletes it before the workspace.
    bool staysInPlay = false;  ///< If it is in front when play starts, it does not make way.
};

/// One way of working on the project. It adds its commands to the `Editor` when it is made.
class Workspace : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual WorkspaceId id() const = 0;
    virtual QString title() const = 0;

    /// The lists and single records that the outliner shows, such as `Path("volumes")`, `Path("defaultVolume")` and
    /// `document.scenarioPath() / "actors"`. Named things inside an item, such as bones, appear under it.
    virtual std::vector<Path> outline() const = 0;

    /// Called once.
    virtual std::vector<Panel> makePanels() = 0;

    /// The pixels that its panels start with, tabs included, in a small window.
    virtual int panelHeight() const { return 190; }

    /// Whether things can be moved in the viewport. If not, the gizmo tools are not offered.
    virtual bool editsInViewport() const { return true; }

    /// The preview is on the document's own scenario before `enter`. Switch it here to a generated one.
    virtual void enter() {}
    virtual void leave() {}

    /// Draws the scene into a render list that has its camera and backdrop. The editor then adds the selected event's
    /// reason and the tool.
    virtual void draw(render::RenderList& renderList) = 0;

    /// What the select tool can pick and move, and what F frames. Asked again after each change of the project, the
    /// models, the selection or the scenario, and after `handlesChanged`.
    virtual void addHandles(std::vector<tools::Handle>& /*handles*/) {}

    /// The pointer moved over the view that has this camera, whichever tool has it.
    virtual void hover(const render::Input& /*input*/, const render::Camera& /*camera*/) {}

    /// A widget for the inspector to show above the fields of the selected item, or null. The inspector deletes it
    /// when the selection changes; until then it keeps itself up to date.
    virtual QWidget* makeInspectorExtra(const Path& /*item*/) { return nullptr; }

    /// A line under a field in the inspector, such as "Stops in 2.4 m". Asked again after each edit.
    virtual QString remarkOn(const Path& /*field*/) const { return {}; }

    /// What the play bar shows as the time, if it is not the preview's own seconds. Asked whenever the preview changes.
    virtual QString clockText() const { return {}; }

    /// Offers files that were dropped on the window, first to the current workspace and then to the others.
    /// Returns whether it took them.
    virtual bool tryImportFiles(const QStringList& /*files*/) { return false; }

    /// The tool for something that is dragged over a view, or null. It gets the drag as moves and the drop as a click.
    virtual tools::Tool* toolForDrag(const QMimeData& /*data*/) { return nullptr; }

    /// Offers clipboard text that is not the editor's own items. Returns whether it took it.
    virtual bool tryPasteText(const QString& /*text*/) { return false; }

    /// A question about work that is no part of the project yet, such as "Save the recording as a scenario?".
    /// Empty if there is none. It is asked before the project closes, and Save calls `addUnsavedWorkToProject`.
    virtual QString unsavedWorkQuestion() const { return {}; }
    virtual void addUnsavedWorkToProject() {}

signals:
    void handlesChanged();
};

} // namespace tiltyard::workspace

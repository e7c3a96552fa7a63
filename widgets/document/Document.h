#pragma once

#include "core/model/Path.h"
#include "core/model/Project.h"
#include "widgets/document/Transaction.h"

#include <QObject>
#include <QString>

#include <memory>

class QUndoStack;

namespace tiltyard::inline animation {
class ModelSet;
} // namespace tiltyard::inline animation

namespace tiltyard::inline model {
struct Problem;
} // namespace tiltyard::inline model

namespace tiltyard::document {

class Validator;

/// Items, or elements of a list inside one, in the order in which they were chosen.
using Selection = std::vector<Path>;

/// The open project, with its undo history, selection, models and problems.
///
/// Every change is a swap of one project value for another, so no kind of edit needs a command of its own.
/// References into `project()` are valid until the next change; a copy is cheap and may go to another thread.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Project project = {}, const QString& file = {}, QObject* parent = nullptr);
    ~Document() override;

    const Project& project() const { return project_; }

    /// Replaces the project and clears the history. `file` is empty for an untitled project.
    void reset(Project project, const QString& file = {});

    const QString& file() const { return file_; }

    /// What asset paths are relative to: the file's folder. Empty while untitled, when paths are absolute.
    QString folder() const;

    /// The path of a model or sound file as this project stores it.
    std::string sourceFor(const QString& absolutePath) const;

    bool modified() const;

    /// Records that the project is saved in `file`. If the folder differs, asset paths are rebased, in the history too.
    void markSaved(const QString& file);

    /// Records that no file holds this version of the project.
    void markUnsaved();

    /// Makes one undo step, named such as "Add volume". A change that changes nothing makes none.
    /// A transaction that is under way is cancelled first.
    void edit(const QString& name, const Change& change);

    /// The same, and selects what `change` returns. Undo brings back the selection too.
    void editAndSelect(const QString& name, const std::function<Selection(Project&)>& change);

    /// Starts an edit that follows the pointer.
    [[nodiscard]] Transaction beginTransaction(const QString& name);
    bool inTransaction() const { return pendingEdit_ != nullptr; }
    void cancelTransaction();

    /// In mid-drag these only cancel the drag.
    void undo();
    void redo();
    const QUndoStack& history() const { return *history_; }

    /// Holds only paths that exist. When items are added, removed or reordered it follows them by name.
    const Selection& selection() const { return selection_; }
    void select(Selection selection);
    void select(const Path& item) { select(Selection{item}); }
    void clearSelection() { select(Selection{}); }
    bool isSelected(const Path& item) const;

    /// The index in a top-level list, such as "weapons", of the last selected item or of the one around it.
    std::optional<std::size_t> selectedIn(std::string_view list) const;

    /// The scenario that is shown and played. Selecting in another makes it current. Null if there is none.
    const Scenario* scenario() const;
    std::size_t scenarioIndex() const { return scenario_; }
    Path scenarioPath() const { return Path("scenarios") / scenario_; }
    void setScenario(std::size_t index);

    /// The models loaded so far. They load off the interface thread, so one that was just named may be missing.
    const ModelSet& models() const;
    bool loadingModels() const;

    /// Reads the model files again, as when one has changed on disk.
    void reloadModels();

    /// What the checks found, shortly after the last change.
    const std::vector<Problem>& problems() const;

    /// Whether `problems` may be incomplete or out of date.
    bool checking() const;

    /// Whether the user has cancelled the checks, so that they stay incomplete until the next edit.
    bool checksCancelled() const;

    /// Blocks until the models and problems are those of the current project.
    void waitForValidation();

signals:
    /// After every edit, undo, redo and reset, and at each step of a drag.
    void changed();

    /// After `changed`, once the change is final: not in mid-drag. Start slow work from this one.
    void committed();

    /// Before `changed`, when another project has been opened.
    void replaced();

    void selectionChanged();
    void scenarioChanged();
    void modelsChanged();
    void problemsChanged();
    void checkingChanged();

    /// The file's name, or whether the project is saved.
    void fileStateChanged();

    /// Esc, undo or another edit ended a drag.
    void transactionCancelled();

private:
    friend class Transaction;
    class SwapCommand;

    struct Version {
        Project project;
        Selection selection;
        QString folder; ///< What its paths are relative to.
    };

    struct PendingEdit {
        QString name;
        Version before;
    };

    void setProject(Project project, const std::optional<Selection>& selection = {});
    void restore(const Version& version);
    void pushUndoStep(const QString& name, Version before);
    void commitTransaction();
    void storeSelection(Selection selection);
    void finishChange();

    Project project_;
    QString file_;
    Selection selection_;
    Selection sortedSelection_;
    std::size_t scenario_ = 0;
    std::shared_ptr<PendingEdit> pendingEdit_;
    std::unique_ptr<QUndoStack> history_;
    std::unique_ptr<Validator> validator_;
};

} // namespace tiltyard::document

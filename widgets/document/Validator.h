#pragma once

#include "core/animation/ModelSet.h"
#include "core/validation/Validation.h"
#include "widgets/document/BackgroundTask.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <atomic>
#include <memory>

namespace tiltyard::document {

/// Loads a project's models, fits its clips and then checks it, off the interface thread.
/// A check stops when it is out of date. Errors are quick to find, so they are sought on a thread of
/// their own and never wait for a slow warning.
class Validator : public QObject {
    Q_OBJECT

public:
    Validator();
    ~Validator() override;

    /// Drops the last project. Built-in models load synchronously, so that a sample plays from its first frame.
    void start(const Project& project, const QString& folder);

    /// For a project that has been saved in another folder. Loads synchronously.
    void moveTo(const Project& project, const QString& folder);

    /// Brings the keyed clips among the models up to date at once, so that they follow a drag. `modelsChanged` waits
    /// for `setProject`.
    void bakeKeyedClips(const Project& project);

    void setProject(const Project& project);
    void reloadModels();
    void waitForResults();

    const ModelSet& models() const { return models_; }
    bool loading() const { return loadState_ != TaskState::Done; }
    bool checking() const { return loading() || checkState_ != TaskState::Done; }
    bool checksCancelled() const { return checkState_ == TaskState::Cancelled; }
    const std::vector<Problem>& problems() const { return problems_; }

signals:
    void modelsChanged();
    void problemsChanged();
    void checkingChanged();

private:
    enum class TaskState : std::uint8_t { Done, Pending, Running, Cancelled };

    bool lacksModels() const;
    void invalidateChecks();
    void startPendingTasks();
    void setModels(const ModelSet& loaded);
    void setErrors(std::vector<Problem> errors);
    void setProblems(std::vector<Problem> problems);

    Project project_;
    QString folder_;
    ModelSet models_;
    Items<KeyedClip> bakedClips_;
    std::vector<Problem> problems_;
    TaskState loadState_ = TaskState::Done;
    TaskState errorState_ = TaskState::Done;
    TaskState checkState_ = TaskState::Done;
    QTimer debounce_; ///< Checks wait for a pause in the editing.
    QFutureWatcher<ModelSet> loader_;
    BackgroundTask errorChecker_;
    BackgroundTask checker_;
    /// Incremented for each project. A load for an earlier one stops.
    std::shared_ptr<std::atomic<int>> generation_ = std::make_shared<std::atomic<int>>(0);
    QThreadPool loaderThread_; ///< A load starts processes and writes the cache, so closing waits for it.
};

} // namespace tiltyard::document

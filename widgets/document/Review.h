#pragma once

#include "core/analysis/Problem.h"
#include "core/animation/ModelSet.h"

#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace tiltyard {

/// Loads a project's models and then checks it, off the interface thread.
/// One load and one check run at a time, and a result that is out of date when it arrives is dropped.
class Review : public QObject {
    Q_OBJECT

public:
    Review();
    ~Review() override;

    /// Forgets the last project. Built-in models are there at once, so that a sample plays from its first frame.
    void start(const Project& project, const QString& folder);

    /// For a project that has been saved in another folder. Loads at once.
    void moveTo(const Project& project, const QString& folder);

    void follow(const Project& project);
    void reloadModels();
    void settle();

    const ModelSet& models() const { return models_; }
    bool loading() const { return load_ != Work::Done; }
    const std::vector<Problem>& problems() const { return problems_; }

signals:
    void modelsChanged();
    void problemsChanged();

private:
    enum class Work : std::uint8_t { Done, Due, Running };

    bool lacksModels() const;
    Cancelled untilDropped() const;
    void proceed();
    void takeModels(const ModelSet& models);
    void takeProblems(std::vector<Problem> problems);

    Project project_;
    QString folder_;
    ModelSet models_;
    std::vector<Problem> problems_;
    Work load_ = Work::Done;
    Work check_ = Work::Done;
    QTimer calm_; ///< Checks wait for a pause in the editing.
    QFutureWatcher<ModelSet> loader_;
    QFutureWatcher<std::vector<Problem>> checker_;
    std::atomic<int> era_{0}; ///< Counts the projects that it has had. Work for an earlier one stops.
    QThreadPool threads_;
};

} // namespace tiltyard

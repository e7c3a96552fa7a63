#include "widgets/document/Validator.h"

#include "core/checks/CheckProject.h"
#include "core/io/ModelLibrary.h"
#include "core/checks/level/ClassicSplash.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace tiltyard::document {

Validator::Validator() {
    threads_.setMaxThreadCount(2);
    debounce_.setSingleShot(true);
    debounce_.setInterval(200);
    connect(&debounce_, &QTimer::timeout, this, &Validator::startPendingTasks);
    connect(&loader_, &QFutureWatcherBase::finished, this, [this] {
        if (loadState_ == TaskState::Running) {
            setModels(loader_.result());
        }
        startPendingTasks();
    });
    connect(&checker_, &QFutureWatcherBase::finished, this, [this] {
        if (checkState_ == TaskState::Running) {
            setProblems(checker_.result());
        }
        startPendingTasks();
    });
}

Validator::~Validator() {
    ++generation_;
}

void Validator::start(const Project& project, const QString& folder) {
    ++generation_;
    folder_ = folder;
    models_ = {};
    problems_.clear();
    loadState_ = TaskState::Done;
    for (const std::string& source : io::modelSources(project)) {
        if (io::isBuiltIn(source)) {
            models_.set(source, io::loadModel(source));
        }
    }
    setProject(project);
}

void Validator::moveTo(const Project& project, const QString& folder) {
    project_ = project;
    folder_ = folder;
    models_ = io::loadModels(project, folder);
    loadState_ = TaskState::Done;
}

void Validator::setProject(const Project& project) {
    project_ = project;
    checkState_ = TaskState::Pending;
    debounce_.start();
    if (loadState_ == TaskState::Done && lacksModels()) {
        loadState_ = TaskState::Pending;
    }
    startPendingTasks();
}

void Validator::reloadModels() {
    loadState_ = TaskState::Pending;
    startPendingTasks();
}

void Validator::waitForResults() {
    if (loading()) {
        loader_.waitForFinished();
        setModels(io::loadModels(project_, folder_));
    }
    if (checkState_ != TaskState::Done) {
        setProblems(checkState_ == TaskState::Running ? checker_.result() : checks::checkProject(project_, models_));
    }
}

bool Validator::lacksModels() const {
    return std::ranges::any_of(io::modelSources(project_),
                               [this](const auto& source) { return !models_.contains(source); });
}

io::CancelCheck Validator::cancelWhenStale() const {
    return [this, era = generation_.load()] { return generation_ != era; };
}

void Validator::startPendingTasks() {
    if (loadState_ == TaskState::Pending && loader_.isFinished()) {
        loadState_ = TaskState::Running;
        loader_.setFuture(
            QtConcurrent::run(&threads_, [project = project_, folder = folder_, dropped = cancelWhenStale()] {
                return io::loadModels(project, folder, dropped);
            }));
    }
    if (checkState_ == TaskState::Pending && !loading() && !debounce_.isActive() && checker_.isFinished()) {
        checkState_ = TaskState::Running;
        checker_.setFuture(
            QtConcurrent::run(&threads_, [project = project_, models = models_, dropped = cancelWhenStale()] {
                return checks::checkProject(project, models, dropped);
            }));
    }
}

void Validator::setModels(const ModelSet& models) {
    const bool differ = models != models_;
    models_ = models;
    loadState_ = lacksModels() ? TaskState::Pending : TaskState::Done;
    if (differ) {
        checkState_ = TaskState::Pending;
        emit modelsChanged();
    }
}

void Validator::setProblems(std::vector<Problem> problems) {
    problems_ = std::move(problems);
    if (!checks::usesClassicSplashRule(project_)) {
        std::erase_if(problems_, [](const Problem& problem) { return problem.check == checks::priorityBugCheck; });
    }
    checkState_ = TaskState::Done;
    emit problemsChanged();
}

} // namespace tiltyard::document

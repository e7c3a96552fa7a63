#include "widgets/document/Review.h"

#include "core/io/ModelLibrary.h"

#include <QtConcurrentRun>

#include <algorithm>

namespace tiltyard {

Review::Review() {
    threads_.setMaxThreadCount(2);
    calm_.setSingleShot(true);
    calm_.setInterval(200);
    connect(&calm_, &QTimer::timeout, this, &Review::proceed);
    connect(&loader_, &QFutureWatcherBase::finished, this, [this] {
        if (load_ == Work::Running) {
            takeModels(loader_.result());
        }
        proceed();
    });
    connect(&checker_, &QFutureWatcherBase::finished, this, [this] {
        if (check_ == Work::Running) {
            takeProblems(checker_.result());
        }
        proceed();
    });
}

Review::~Review() {
    ++era_;
}

void Review::start(const Project& project, const QString& folder) {
    ++era_;
    folder_ = folder;
    models_ = {};
    problems_.clear();
    load_ = Work::Done;
    for (const std::string& source : modelSources(project)) {
        if (isBuiltIn(source)) {
            models_.set(source, loadModel(source));
        }
    }
    follow(project);
}

void Review::moveTo(const Project& project, const QString& folder) {
    project_ = project;
    folder_ = folder;
    models_ = loadModels(project, folder);
    load_ = Work::Done;
}

void Review::follow(const Project& project) {
    project_ = project;
    check_ = Work::Due;
    calm_.start();
    if (load_ == Work::Done && lacksModels()) {
        load_ = Work::Due;
    }
    proceed();
}

void Review::reloadModels() {
    load_ = Work::Due;
    proceed();
}

void Review::settle() {
    if (loading()) {
        loader_.waitForFinished();
        takeModels(loadModels(project_, folder_));
    }
    if (check_ != Work::Done) {
        takeProblems(check_ == Work::Running ? checker_.result() : checkProject(project_, models_));
    }
}

bool Review::lacksModels() const {
    return std::ranges::any_of(modelSources(project_), [this](const auto& source) { return !models_.knows(source); });
}

Cancelled Review::untilDropped() const {
    return [this, era = era_.load()] { return era_ != era; };
}

void Review::proceed() {
    if (load_ == Work::Due && loader_.isFinished()) {
        load_ = Work::Running;
        loader_.setFuture(
            QtConcurrent::run(&threads_, [project = project_, folder = folder_, dropped = untilDropped()] {
                return loadModels(project, folder, dropped);
            }));
    }
    if (check_ == Work::Due && !loading() && !calm_.isActive() && checker_.isFinished()) {
        check_ = Work::Running;
        checker_.setFuture(
            QtConcurrent::run(&threads_, [project = project_, models = models_, dropped = untilDropped()] {
                return checkProject(project, models, dropped);
            }));
    }
}

void Review::takeModels(const ModelSet& models) {
    const bool differ = models != models_;
    models_ = models;
    load_ = lacksModels() ? Work::Due : Work::Done;
    if (differ) {
        check_ = Work::Due;
        emit modelsChanged();
    }
}

void Review::takeProblems(std::vector<Problem> problems) {
    problems_ = std::move(problems);
    check_ = Work::Done;
    emit problemsChanged();
}

} // namespace tiltyard

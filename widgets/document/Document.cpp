#include "widgets/document/Document.h"

#include "core/io/ProjectFile.h"
#include "core/model/View.h"
#include "widgets/document/Following.h"
#include "widgets/document/Review.h"

#include <QUndoStack>

#include <algorithm>
#include <set>

namespace tiltyard {

class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, const QString& name, Version before, Version after)
        : QUndoCommand(name), document_(document), before_(std::move(before)), after_(std::move(after)) {}

    void undo() override { document_.restore(before_); }

    void redo() override {
        // The stack calls this on being given the step, which the document already shows.
        if (std::exchange(pushed_, true)) {
            document_.restore(after_);
        }
    }

private:
    Document& document_;
    Version before_;
    Version after_;
    bool pushed_ = false;
};

Document::Document(Project project, const QString& file, QObject* parent)
    : QObject(parent), project_(std::move(project)), file_(file), history_(std::make_unique<QUndoStack>()),
      review_(std::make_unique<Review>()) {
    review_->start(project_, folder());
    connect(review_.get(), &Review::modelsChanged, this, &Document::modelsChanged);
    connect(review_.get(), &Review::problemsChanged, this, &Document::problemsChanged);
    connect(history_.get(), &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
}

Document::~Document() {
    history_->disconnect();
}

void Document::reset(Project project, const QString& file) {
    cancelTransaction();
    project_ = std::move(project);
    file_ = file;
    scenario_ = 0;
    adopt({});
    history_->clear();
    review_->start(project_, folder());
    emit replaced();
    emit changed();
    emit scenarioChanged();
    emit selectionChanged();
    emit modelsChanged();
    emit problemsChanged();
    emit committed();
    emit fileStateChanged();
}

QString Document::folder() const {
    return file_.isEmpty() ? QString() : folderOf(file_);
}

std::string Document::sourceFor(const QString& absolutePath) const {
    return pathInProject(absolutePath, folder());
}

bool Document::modified() const {
    return !history_->isClean();
}

void Document::markSaved(const QString& file) {
    cancelTransaction();
    const Version saved{project_, selection_, folder()};
    file_ = file;
    if (folder() != saved.folder) {
        // The same files under new names: their models are at hand, and must not go missing for a moment.
        review_->moveTo(rebased(project_, saved.folder, folder()), folder());
        restore(saved);
        emit modelsChanged();
        finishChange();
    }
    history_->setClean();
    emit fileStateChanged();
}

void Document::markUnsaved() {
    history_->resetClean();
}

void Document::edit(const QString& name, const Change& change) {
    Transaction transaction = begin(name);
    transaction.update(change);
    transaction.commit();
}

void Document::editAndSelect(const QString& name, const std::function<Selection(Project&)>& change) {
    Transaction transaction = begin(name);
    Project next = project_;
    const Selection selection = change(next);
    show(std::move(next), selection);
    transaction.commit();
}

Transaction Document::begin(const QString& name) {
    cancelTransaction();
    draft_ = std::make_shared<Draft>(Draft{name, {project_, selection_, folder()}});
    return {*this, draft_};
}

void Document::cancelTransaction() {
    if (!draft_) {
        return;
    }
    const Version before = std::move(draft_->before);
    draft_.reset();
    restore(before);
    emit transactionCancelled();
    finishChange();
}

void Document::commitTransaction() {
    Draft draft = std::move(*draft_);
    draft_.reset();
    if (project_ != draft.before.project) {
        record(draft.name, std::move(draft.before));
        finishChange();
    }
}

void Document::undo() {
    if (draft_) {
        cancelTransaction();
    } else if (history_->canUndo()) {
        history_->undo();
        finishChange();
    }
}

void Document::redo() {
    if (draft_) {
        cancelTransaction();
    } else if (history_->canRedo()) {
        history_->redo();
        finishChange();
    }
}

void Document::select(Selection selection) {
    const Selection before = selection_;
    const std::size_t scenarioBefore = scenario_;
    adopt(std::move(selection));
    if (scenario_ != scenarioBefore) {
        emit scenarioChanged();
    }
    if (selection_ != before) {
        emit selectionChanged();
    }
}

bool Document::isSelected(const Path& item) const {
    return std::binary_search(sortedSelection_.begin(), sortedSelection_.end(), item);
}

std::optional<std::size_t> Document::selectedIn(std::string_view list) const {
    const auto last = std::find_if(selection_.rbegin(), selection_.rend(),
                                   [list](const Path& path) { return path.key(0) == list && path.hasIndex(1); });
    return last == selection_.rend() ? std::nullopt : std::optional(last->index(1));
}

const Scenario* Document::scenario() const {
    return scenario_ < project_.scenarios.size() ? &project_.scenarios[scenario_] : nullptr;
}

void Document::setScenario(std::size_t index) {
    if (index == scenario_ || index >= project_.scenarios.size()) {
        return;
    }
    scenario_ = index;
    Selection kept = selection_;
    const bool dropped = std::erase_if(kept, [](const Path& path) { return path.key(0) == "scenarios"; }) > 0;
    adopt(std::move(kept));
    emit scenarioChanged();
    if (dropped) {
        emit selectionChanged();
    }
}

const ModelSet& Document::models() const {
    return review_->models();
}

bool Document::loadingModels() const {
    return review_->loading();
}

void Document::reloadModels() {
    review_->reloadModels();
}

const std::vector<Problem>& Document::problems() const {
    return review_->problems();
}

void Document::settle() {
    review_->settle();
}

void Document::show(Project project, const std::optional<Selection>& selection) {
    const Project before = std::exchange(project_, std::move(project));
    const Selection selectionBefore = selection_;
    const std::size_t scenarioBefore = scenario_;
    const Selection followedScenario = followed({scenarioPath()}, before, project_);
    scenario_ = followedScenario.empty() ? 0 : followedScenario.front().index(1);
    adopt(selection ? *selection : followed(selection_, before, project_));

    const bool lostScenario = followedScenario.empty() && before.scenarios.size() != project_.scenarios.size();
    if (project_ != before) {
        emit changed();
    }
    if (scenario_ != scenarioBefore || lostScenario) {
        emit scenarioChanged();
    }
    if (selection_ != selectionBefore) {
        emit selectionChanged();
    }
}

void Document::restore(const Version& version) {
    const QString here = folder();
    show(version.folder == here ? version.project : rebased(version.project, version.folder, here), version.selection);
}

void Document::record(const QString& name, Version before) {
    history_->push(new Swap(*this, name, std::move(before), {project_, selection_, folder()}));
}

void Document::adopt(Selection selection) {
    const View root(project_);
    std::set<Path> seen;
    std::erase_if(selection,
                  [&](const Path& path) { return path.empty() || !root.find(path) || !seen.insert(path).second; });
    selection_ = std::move(selection);
    sortedSelection_.assign(seen.begin(), seen.end());
    scenario_ = selectedIn("scenarios").value_or(scenario_);
}

void Document::finishChange() {
    review_->follow(project_);
    emit committed();
}

} // namespace tiltyard

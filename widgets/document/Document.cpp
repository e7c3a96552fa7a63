#include "widgets/document/Document.h"

#include "core/authoring/posing/KeyedMoves.h"
#include "core/io/ProjectFile.h"
#include "core/model/ConstValueRef.h"
#include "widgets/document/PathRemap.h"
#include "widgets/document/Validator.h"

#include <QUndoStack>

#include <algorithm>
#include <set>

namespace tiltyard::document {

class Document::SwapCommand : public QUndoCommand {
public:
    SwapCommand(Document& document, const QString& name, Version before, Version after)
        : QUndoCommand(name), document_(document), before_(std::move(before)), after_(std::move(after)) {}

    void undo() override { document_.restore(before_); }

    void redo() override {
        // QUndoStack::push calls this, when the document already has the change.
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
      validator_(std::make_unique<Validator>()) {
    validator_->start(project_, folder());
    connect(validator_.get(), &Validator::modelsChanged, this, &Document::modelsChanged);
    connect(validator_.get(), &Validator::problemsChanged, this, &Document::problemsChanged);
    connect(validator_.get(), &Validator::checkingChanged, this, &Document::checkingChanged);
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
    storeSelection({});
    history_->clear();
    validator_->start(project_, folder());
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
    return file_.isEmpty() ? QString() : io::folderOf(file_);
}

std::string Document::sourceFor(const QString& absolutePath) const {
    return io::pathInProject(absolutePath, folder());
}

bool Document::modified() const {
    return !history_->isClean();
}

void Document::markSaved(const QString& file) {
    cancelTransaction();
    const Version saved{project_, selection_, folder()};
    file_ = file;
    if (folder() != saved.folder) {
        // The same files under new paths: load them synchronously, so that no model is briefly missing.
        validator_->moveTo(io::rebased(project_, saved.folder, folder()), folder());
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
    Transaction transaction = beginTransaction(name);
    transaction.update(change);
    transaction.commit();
}

void Document::editAndSelect(const QString& name, const std::function<Selection(Project&)>& change) {
    Transaction transaction = beginTransaction(name);
    Project next = project_;
    const Selection selection = change(next);
    setProject(std::move(next), selection);
    transaction.commit();
}

Transaction Document::beginTransaction(const QString& name) {
    cancelTransaction();
    pendingEdit_ = std::make_shared<PendingEdit>(PendingEdit{name, {project_, selection_, folder()}});
    return {*this, pendingEdit_};
}

void Document::cancelTransaction() {
    if (!pendingEdit_) {
        return;
    }
    const Version before = std::move(pendingEdit_->before);
    pendingEdit_.reset();
    restore(before);
    emit transactionCancelled();
    finishChange();
}

void Document::commitTransaction() {
    PendingEdit pendingEdit = std::move(*pendingEdit_);
    pendingEdit_.reset();
    if (project_.keyedClips != pendingEdit.before.project.keyedClips) {
        Project followed = project_;
        authoring::followEditedKeys(pendingEdit.before.project, models(), followed);
        setProject(std::move(followed));
    }
    if (project_ != pendingEdit.before.project) {
        pushUndoStep(pendingEdit.name, std::move(pendingEdit.before));
        finishChange();
    }
}

void Document::undo() {
    if (pendingEdit_) {
        cancelTransaction();
    } else if (history_->canUndo()) {
        history_->undo();
        finishChange();
    }
}

void Document::redo() {
    if (pendingEdit_) {
        cancelTransaction();
    } else if (history_->canRedo()) {
        history_->redo();
        finishChange();
    }
}

void Document::select(Selection selection) {
    const Selection before = selection_;
    const std::size_t scenarioBefore = scenario_;
    storeSelection(std::move(selection));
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
    storeSelection(std::move(kept));
    emit scenarioChanged();
    if (dropped) {
        emit selectionChanged();
    }
}

const ModelSet& Document::models() const {
    return validator_->models();
}

bool Document::loadingModels() const {
    return validator_->loading();
}

void Document::reloadModels() {
    validator_->reloadModels();
}

const std::vector<Problem>& Document::problems() const {
    return validator_->problems();
}

bool Document::checking() const {
    return validator_->checking();
}

bool Document::checksCancelled() const {
    return validator_->checksCancelled();
}

void Document::waitForValidation() {
    validator_->waitForResults();
}

void Document::setProject(Project project, const std::optional<Selection>& selection) {
    const Project before = std::exchange(project_, std::move(project));
    validator_->bakeKeyedClips(project_);
    const Selection selectionBefore = selection_;
    const std::size_t scenarioBefore = scenario_;
    const Selection remappedScenario = remapPaths({scenarioPath()}, before, project_);
    scenario_ = remappedScenario.empty() ? 0 : remappedScenario.front().index(1);
    storeSelection(selection ? *selection : remapPaths(selection_, before, project_));

    const bool lostScenario = remappedScenario.empty() && before.scenarios.size() != project_.scenarios.size();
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
    const QString currentFolder = folder();
    setProject(version.folder == currentFolder ? version.project
                                               : io::rebased(version.project, version.folder, currentFolder),
               version.selection);
}

void Document::pushUndoStep(const QString& name, Version before) {
    history_->push(new SwapCommand(*this, name, std::move(before), {project_, selection_, folder()}));
}

void Document::storeSelection(Selection selection) {
    const ConstValueRef root(project_);
    std::set<Path> seen;
    std::erase_if(selection,
                  [&](const Path& path) { return path.empty() || !root.find(path) || !seen.insert(path).second; });
    selection_ = std::move(selection);
    sortedSelection_.assign(seen.begin(), seen.end());
    scenario_ = selectedIn("scenarios").value_or(scenario_);
}

void Document::finishChange() {
    validator_->setProject(project_);
    emit committed();
}

} // namespace tiltyard::document

#include "widgets/inspector/InspectedRecords.h"

#include "core/io/QtText.h"
#include "core/validation/Validation.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"

#include <algorithm>

namespace tiltyard::inspector {

std::optional<ValueRef> materialise(Project& project, const Path& valuePath) {
    const std::optional<ValueRef> ref = ValueRef(project).find(valuePath);
    if (ref && ref->kind() == Kind::Optional) {
        ValueRef(project).find(valuePath.parent())->getOrCreate().makeExplicit(*ref->field(), project);
        return ref->getOrCreate();
    }
    return ref;
}

void InspectedRecords::setRecords(std::vector<Path> records) {
    records_ = std::move(records);
    snapshot_ = document_.project();
    withDefaults_ = snapshot_;
    views_.clear();
    std::erase_if(records_, [this](const Path& path) { return !ConstValueRef(snapshot_).find(path); });
    for (const Path& record : records_) {
        views_.push_back(*ConstValueRef(snapshot_).find(record));
    }
    problems_.clear();
    for (const Problem& problem : document_.problems()) {
        if (records_.size() == 1 && problem.path.startsWith(records_.front())) {
            const controls::WidgetStyle widgetStyle =
                problem.severity == Severity::Error ? controls::WidgetStyle::Error : controls::WidgetStyle::Warning;
            problems_.emplace(problem.path, Remark{io::translated(problem.message), widgetStyle});
        }
    }
}

Path InspectedRecords::absolutePath(const Path& relativePath) const {
    return records_.empty() ? relativePath : document::joinPaths(records_.front(), relativePath);
}

std::vector<ConstValueRef> InspectedRecords::storedValues(const Path& relativePath) const {
    std::vector<ConstValueRef> values;
    for (const ConstValueRef& record : views_) {
        const std::optional<ConstValueRef> value = record.find(relativePath);
        if (!value || (!values.empty() && &value->type() != &values.front().type())) {
            return {};
        }
        values.push_back(*value);
    }
    return values;
}

std::vector<ConstValueRef> InspectedRecords::effectiveValues(const Path& relativePath) {
    std::vector<ConstValueRef> values = storedValues(relativePath);
    for (std::size_t i = 0; i < values.size() && values[i].kind() == Kind::Optional; ++i) {
        values[i] = values[i].count() > 0
                        ? values[i].at(0)
                        : materialise(withDefaults_, document::joinPaths(records_[i], relativePath))->asConst();
    }
    return values;
}

std::vector<ConstValueRef> InspectedRecords::recordsAt(const Path& relativePath) {
    return relativePath.empty() ? views_ : effectiveValues(relativePath);
}

Remark InspectedRecords::remarkOn(const Path& relativePath) const {
    if (records_.size() != 1) {
        return {};
    }
    const Path valuePath = absolutePath(relativePath);
    if (const auto problem = problems_.find(valuePath); problem != problems_.end()) {
        return problem->second;
    }
    return {remarks_ ? remarks_(valuePath) : QString()};
}

void InspectedRecords::write(const Path& relativePath, const Write& change) {
    drag(relativePath, change);
    drag_.commit();
}

void InspectedRecords::drag(const Path& relativePath, const Write& change) {
    if (!drag_.active()) {
        drag_ = document_.beginTransaction(tr("Change %1").arg(labelAt(relativePath)));
    }
    drag_.update([&](Project& project) { apply(project, relativePath, change); });
}

void InspectedRecords::reset(const Path& relativePath) {
    editEach(tr("Reset %1").arg(labelAt(relativePath)), relativePath, [](Project& project, const Path& valuePath) {
        const ValueRef record = ValueRef(project).find(valuePath.parent())->getOrCreate();
        const Field& field = *record.type().find(valuePath.key(valuePath.size() - 1));
        record.member(field).assign(record.asConst().defaultOf(field));
    });
}

void InspectedRecords::editEach(const QString& name, const Path& relativePath,
                                const std::function<void(Project&, const Path&)>& change) {
    document_.edit(name, [&](Project& project) {
        for (const Path& record : records_) {
            if (const Path valuePath = document::joinPaths(record, relativePath);
                ConstValueRef(project).find(valuePath)) {
                change(project, valuePath);
            }
        }
    });
}

QString InspectedRecords::labelAt(const Path& relativePath) const {
    const std::optional<ConstValueRef> value = views_.empty() ? std::nullopt : views_.front().find(relativePath);
    return value && value->field() != nullptr ? io::translated(value->field()->label) : QString();
}

void InspectedRecords::apply(Project& project, const Path& relativePath, const Write& change) const {
    // An editor that awaits deletion may still send a value, for a selection that has no such field.
    if (storedValues(relativePath).empty()) {
        return;
    }
    for (const Path& record : records_) {
        if (const std::optional<ValueRef> ref = materialise(project, document::joinPaths(record, relativePath))) {
            change(*ref);
        }
    }
}

bool allEqual(const std::vector<ConstValueRef>& values) {
    return std::ranges::all_of(values, [&](const ConstValueRef& value) { return value == values.front(); });
}

} // namespace tiltyard::inspector

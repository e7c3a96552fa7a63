#include "widgets/inspector/Inspected.h"

#include "core/analysis/Problem.h"
#include "core/io/QtText.h"
#include "widgets/document/Document.h"
#include "widgets/document/ItemEdits.h"

#include <algorithm>

namespace tiltyard {

std::optional<Slot> spelledOut(Project& project, const Path& place) {
    const std::optional<Slot> slot = Slot(project).find(place);
    if (slot && slot->kind() == Kind::Optional) {
        Slot(project).find(place.parent())->present().spellOut(*slot->field(), project);
        return slot->present();
    }
    return slot;
}

void Inspected::look(std::vector<Path> records) {
    records_ = std::move(records);
    shown_ = document_.project();
    withDefaults_ = shown_;
    views_.clear();
    std::erase_if(records_, [this](const Path& path) { return !View(shown_).find(path); });
    for (const Path& record : records_) {
        views_.push_back(*View(shown_).find(record));
    }
    problems_.clear();
    for (const Problem& problem : document_.problems()) {
        if (records_.size() == 1 && problem.path.startsWith(records_.front())) {
            const Look look = problem.severity == Severity::Error ? Look::Error : Look::Warning;
            problems_.emplace(problem.path, Remark{translated(problem.message), look});
        }
    }
}

Path Inspected::placeOf(const Path& inner) const {
    return records_.empty() ? inner : joined(records_.front(), inner);
}

std::vector<View> Inspected::stored(const Path& inner) const {
    std::vector<View> values;
    for (const View& record : views_) {
        const std::optional<View> value = record.find(inner);
        if (!value || (!values.empty() && &value->type() != &values.front().type())) {
            return {};
        }
        values.push_back(*value);
    }
    return values;
}

std::vector<View> Inspected::inEffect(const Path& inner) {
    std::vector<View> values = stored(inner);
    for (std::size_t i = 0; i < values.size() && values[i].kind() == Kind::Optional; ++i) {
        values[i] =
            values[i].count() > 0 ? values[i].at(0) : spelledOut(withDefaults_, joined(records_[i], inner))->view();
    }
    return values;
}

std::vector<View> Inspected::opened(const Path& inner) {
    return inner.empty() ? views_ : inEffect(inner);
}

Remark Inspected::remarkOn(const Path& inner) const {
    if (records_.size() != 1) {
        return {};
    }
    const Path place = placeOf(inner);
    if (const auto problem = problems_.find(place); problem != problems_.end()) {
        return problem->second;
    }
    return {remarks_ ? remarks_(place) : QString()};
}

void Inspected::write(const Path& inner, const Write& change) {
    drag(inner, change);
    drag_.commit();
}

void Inspected::drag(const Path& inner, const Write& change) {
    if (!drag_.active()) {
        drag_ = document_.begin(tr("Change %1").arg(labelAt(inner)));
    }
    drag_.update([&](Project& project) { apply(project, inner, change); });
}

void Inspected::reset(const Path& inner) {
    editEach(tr("Reset %1").arg(labelAt(inner)), inner, [](Project& project, const Path& place) {
        const Slot record = Slot(project).find(place.parent())->present();
        const Field& field = *record.type().find(place.key(place.size() - 1));
        record.member(field).assign(record.view().defaultOf(field));
    });
}

void Inspected::editEach(const QString& name, const Path& inner,
                         const std::function<void(Project&, const Path&)>& change) {
    document_.edit(name, [&](Project& project) {
        for (const Path& record : records_) {
            if (const Path place = joined(record, inner); View(project).find(place)) {
                change(project, place);
            }
        }
    });
}

QString Inspected::labelAt(const Path& inner) const {
    const std::optional<View> value = views_.empty() ? std::nullopt : views_.front().find(inner);
    return value && value->field() != nullptr ? translated(value->field()->label) : QString();
}

void Inspected::apply(Project& project, const Path& inner, const Write& change) const {
    // An editor that is on its way out may still send a value, for a selection that has no such field.
    if (stored(inner).empty()) {
        return;
    }
    for (const Path& record : records_) {
        if (const std::optional<Slot> slot = spelledOut(project, joined(record, inner))) {
            change(*slot);
        }
    }
}

bool agree(const std::vector<View>& values) {
    return std::ranges::all_of(values, [&](const View& value) { return value == values.front(); });
}

} // namespace tiltyard

// The files that Gloam keeps by itself, such as settings and scores. A damaged one never stops it and is never lost.
#pragma once

#include "core/formats/record_file.h"

#include <functional>

namespace gloam {

struct StoredFile {
    QString path;
    FileKind kind;

    /// Leaves `record` as it is if there is no file yet. Throws an Error that names the file if it is not understood.
    void read(Record record) const;
    /// Makes the folder if need be. Throws an Error on failure.
    void write(ConstRecord record) const;
    /// Renames the file, which failed with `error`, out of the way of the next write. Returns what to tell the user.
    QString setAside(const Error& error) const;
};

/// A described record that lives in a file.
template <class T> class Stored {
public:
    /// A file that cannot be read is set aside, and the value has its defaults.
    explicit Stored(StoredFile file) : m_file(std::move(file)), m_loadProblem(reload()) {}

    const T& value() const { return m_value; }
    /// Why the file was set aside; empty if it was not.
    const QString& loadProblem() const { return m_loadProblem; }

    /// Applies `edit` on top of whatever another running Gloam has saved meanwhile, and saves.
    /// If that fails it throws an Error, and the change holds until the program ends.
    void change(const std::function<void(T&)>& edit)
    {
        if (m_isSaved)
            reload();
        edit(m_value);
        m_isSaved = false;
        m_file.write(ConstRecord::of(m_value));
        m_isSaved = true;
    }

private:
    QString reload()
    {
        try {
            T stored;
            m_file.read(Record::of(stored));
            m_value = std::move(stored);
            return {};
        } catch (const Error& error) {
            return m_file.setAside(error);
        }
    }

    StoredFile m_file;
    T m_value;
    bool m_isSaved = true;
    QString m_loadProblem;
};

} // namespace gloam

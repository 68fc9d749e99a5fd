// The files that Gloam keeps by itself, such as settings and scores. A damaged one never stops it and is never lost.
#pragma once

#include "app/game/host/host.h"
#include "core/files/record_file.h"

#include <functional>
#include <utility>

namespace gloam {

/// The fault is in what the file holds, so neither trying again nor a newer Gloam would read it.
class DamagedFileError : public Error {
public:
    explicit DamagedFileError(const Error& error) : Error(error) {}
};

struct StoredFile {
    std::string path;
    FileKind kind;

    /// Returns the file's version. Leaves `record` as it is if there is no file yet. Throws an Error or a
    /// DamagedFileError that names the file.
    int read(Record record) const;
    /// Throws an Error on failure.
    void write(ConstRecord record) const;
    /// Renames the file out of the way of the next write, and returns what to tell the user. Throws `damage` if it
    /// cannot.
    std::string setAside(const DamagedFileError& damage) const;
};

/// A described record that lives in a file, which several running programs may share.
///
/// Changes are kept as edits until they are written. Saving locks the file, reads it, applies those edits and writes,
/// so nobody's change is lost. A file that is damaged is set aside; one that cannot be read for any other reason, such
/// as being from a newer Gloam, is never touched.
template <class T> class Stored {
public:
    /// It is kept, and may run again at any later save, so it must own what it captures.
    using Edit = std::function<void(T&)>;
    using Warn = std::function<void(const std::string&)>;

    /// If the file cannot be read, the value has its defaults. `warn` is told if a later save finds it damaged.
    Stored(StoredFile file, Warn warn) : m_file(std::move(file)), m_warn(std::move(warn))
    {
        try {
            const auto lock = host::lockFile(m_file.path);
            m_loadProblem = reload();
        } catch (const Error& error) {
            m_loadProblem = error.message();
        }
    }

    /// What was last read, with the edits that are not yet saved.
    const T& value() const { return m_value; }
    /// Why the file could not be read at first; empty if it could.
    const std::string& loadProblem() const { return m_loadProblem; }

    void change(Edit edit)
    {
        edit(m_value);
        m_unsaved.append(std::move(edit));
    }

    /// `beforeWriting` runs under the lock. It is for writing other files, and then noting them in the value.
    /// Throws an Error on failure. The edits then wait for the next save, and what `beforeWriting` noted is dropped.
    void save(const std::function<void(T&)>& beforeWriting = [](T&) {})
    {
        host::makeFolderFor(m_file.path);
        const auto lock = host::lockFile(m_file.path);
        const std::string damage = reload();
        if (!damage.empty())
            m_warn(damage);
        T written = m_value;
        beforeWriting(written);
        m_file.write(ConstRecord::of(written));
        m_value = std::move(written);
        m_unsaved.clear();
    }

private:
    /// Returns why the file was set aside, if it was. Without a file, the value stays as it is.
    std::string reload()
    {
        if (!host::fileExists(m_file.path))
            return {};
        T stored;
        try {
            [[maybe_unused]] const int version = m_file.read(Record::of(stored));
            if constexpr (requires { stored.migrate(version); })
                stored.migrate(version);
        } catch (const DamagedFileError& damage) {
            return m_file.setAside(damage);
        }
        for (const Edit& edit : std::as_const(m_unsaved))
            edit(stored);
        m_value = std::move(stored);
        return {};
    }

    StoredFile m_file;
    Warn m_warn;
    T m_value;
    List<Edit> m_unsaved;
    std::string m_loadProblem;
};

} // namespace gloam

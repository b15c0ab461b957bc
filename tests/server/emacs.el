;;; Completes a name, looks at the SPIR-V, and renames the function.  -*- lexical-binding: t -*-

(find-file "a é.frag")
(run-hooks 'post-command-hook)
(cl-assert (eglot-current-server))

(search-forward "ligth")
(delete-char -2)
(cl-assert (member "light" (all-completions "lig" (nth 2 (eglot-completion-at-point)))))
(insert "ht")

(save-current-buffer (sheen-show-spirv))
(cl-assert (string-match-p "EntryPoint Fragment" (with-current-buffer "*sheen*" (buffer-string))))

(let ((eglot-confirm-server-initiated-edits nil))
  (cl-letf (((symbol-function 'y-or-n-p) #'always))
    (eglot-rename "shine")))
(setq make-backup-files nil)
(save-some-buffers t)

;;; sheen.el --- GLSL with sheen-lsp and Eglot  -*- lexical-binding: t -*-

;;; Commentary:

;; Put this file on your `load-path', and add (require 'sheen) to your init file.
;; Where the package `glsl-mode' is installed, that mode gets the server too.

;;; Code:

(require 'eglot)

(define-derived-mode sheen-mode c-mode "GLSL"
  "A major mode for GLSL.")

(add-to-list 'auto-mode-alist
             (cons (concat "\\." (regexp-opt '("glsl" "vert" "tesc" "tese" "geom" "frag" "comp" "rgen"
                                               "rint" "rahit" "rchit" "rmiss" "rcall" "task" "mesh"))
                           "\\'")
                   'sheen-mode)
             t)
(add-to-list 'eglot-server-programs '((sheen-mode glsl-mode) "sheen-lsp"))
(add-hook 'sheen-mode-hook #'eglot-ensure)
(add-hook 'glsl-mode-hook #'eglot-ensure)

(defun sheen--run (command &rest arguments)
  "Run the server's COMMAND on this buffer, with further ARGUMENTS."
  (eglot--signal-textDocument/didChange)
  (jsonrpc-request (eglot-current-server) :workspace/executeCommand
                   (list :command command
                         :arguments (vconcat (list (plist-get (eglot--TextDocumentIdentifier) :uri))
                                             arguments))))

(defun sheen--show (command)
  "Show the text that COMMAND gives."
  (let ((text (sheen--run command)))
    (with-output-to-temp-buffer "*sheen*" (princ text))))

(defun sheen-show-spirv ()
  "Show this shader's SPIR-V."
  (interactive)
  (sheen--show "sheen.showSpirv"))

(defun sheen-show-preprocessed ()
  "Show this shader after preprocessing."
  (interactive)
  (sheen--show "sheen.showPreprocessed"))

(defun sheen-use-variant ()
  "Choose the command by which this file is shown."
  (interactive)
  (let ((variants (append (sheen--run "sheen.listVariants") nil)))
    (sheen--run "sheen.useVariant" (seq-position variants (completing-read "Variant: " variants nil t)))))

(provide 'sheen)
;;; sheen.el ends here

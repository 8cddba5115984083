// The published PyScript as one file. The bundler leaves out the plugins that pyscript.toml switches off.
import "@pyscript/core/js";

// The entry point of a figure's own page, which needs less than the others.
import { followQuery, setUpFigures, setUpWork, startPythons } from "../set-up.ts";

const figures = setUpFigures();
setUpWork(figures);
followQuery(figures);
void startPythons(figures);

# Why a mutant cannot change a result. These reasons are model-labelled.
